using Bench.Core.Tests.Providers.Builtin.Bls12381;
using Bench.Core.Tests.Providers.Builtin.TypeA;

namespace Bench.Core.Tests.Providers.Builtin;

public sealed class PortableFallbackTests
{
    internal const string Switch = "DOTNET_EnableHWIntrinsic";

    [Fact]
    public void The_field_and_curve_tests_pass_with_intrinsics_off()
    {
        var tests = Path.Combine(
            AppContext.BaseDirectory,
            OperatingSystem.IsWindows() ? "Bench.Core.Tests.exe" : "Bench.Core.Tests"
        );
        using var child = new ChildProcess(
            tests,
            [
                "-class",
                typeof(TypeAFieldTests).FullName!,
                "-class",
                typeof(TypeACurveTests).FullName!,
                "-class",
                typeof(Bls12381FieldTests).FullName!,
            ],
            new Dictionary<string, string> { [Switch] = "0" }
        );
        var finished = child.Wait();
        Assert.True(finished.ExitCode == 0, finished.Output);
        Assert.Matches(@"Total: [1-9]\d+,", finished.Output);
    }
}
