using Bench.App.Output;
using Bench.Core.Results;
using BenchmarkDotNet.Environments;
using Perfolizer.Models;

namespace Bench.App.Reports.Exporting;

/// <summary>The device that a run records, in place of the one that BenchmarkDotNet would probe now.</summary>
internal sealed class SavedEnvironment : HostEnvironmentInfo
{
    private readonly DeviceRecord device;

    public SavedEnvironment(SavedRun run)
    {
        device = run.Device;
        Os = new(new OsInfo { Display = device.Os });
        Cpu = new(new CpuInfo { ProcessorName = device.Processor, LogicalCoreCount = device.LogicalCores });
        DotNetSdkVersion = new(() => "");
        RuntimeVersion = run.Runtime;
        Architecture = ArchitectureOf(run);
        HardwareIntrinsicsShort = run.Plan.NoIntrinsics ? "without intrinsics" : "";
    }

    public static string ArchitectureOf(SavedRun run) => Prose.Capitalise(run.Device.ProcessArchitecture);

    public override IEnumerable<string> ToFormattedString() =>
        [
            $"Timed by Crypto.Bench's own workers, and formatted by BenchmarkDotNet v{BenchmarkDotNetVersion}.",
            "Mean is over all iterations, disturbed or not, as ns_mean is. Error takes them for independent, so it",
            "says little about the next run. Undisturbed is ns_per_op, whose 95 % interval is in results.csv.",
            $"{device.Os}; {device.Processor}, {Prose.Count(device.LogicalCores, "logical core")}",
        ];
}
