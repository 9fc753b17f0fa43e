using System.Diagnostics;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Security.Cryptography;
using System.Text.RegularExpressions;
using Bench.App.Running.Benchmarking;
using Bench.Core.Primitives;
using Bench.Core.Providers.Mcl;
using Bench.Core.Providers.Sodium;
using Bench.Core.Results;
using Bench.Energy.Platform;

namespace Bench.App.Running;

/// <summary>The hardware and software that a run records.</summary>
internal static partial class RunEnvironment
{
    private static readonly DeviceIdentity Identity = ThisDevice.Identity();

    public static string Runtime => RuntimeInformation.FrameworkDescription;

    public static string? Commit => InformationalVersion(typeof(RunEnvironment)).Split('+').ElementAtOrDefault(1);

    /// <summary>The runtime's variables as a worker gets them. Only a short plain value is sure to hold no secret.</summary>
    public static IReadOnlyDictionary<string, string> WorkerVariables(bool noIntrinsics)
    {
        var environment = new ProcessStartInfo().Environment;
        WorkerSettings.ApplyTo(environment, noIntrinsics);
        return environment
            .Where(variable => RuntimeVariable().IsMatch(variable.Key))
            .OrderBy(variable => variable.Key, StringComparer.Ordinal)
            .ToDictionary(
                variable => variable.Key,
                variable => PlainSetting().IsMatch(variable.Value ?? "") ? variable.Value! : Privacy.Withheld
            );
    }

    public static DeviceRecord Describe() =>
        new(
            Identity.Model,
            Identity.Processor,
            Environment.ProcessorCount,
            RuntimeInformation.OSDescription,
            RuntimeInformation.OSArchitecture.ToString().ToLowerInvariant(),
            RuntimeInformation.ProcessArchitecture.ToString().ToLowerInvariant()
        );

    public static IReadOnlyDictionary<string, string> Libraries(IReadOnlyList<BenchCase> cases)
    {
        var versions = new Dictionary<string, string>
        {
            ["Crypto.Bench"] = Version(typeof(RunEnvironment)),
            ["BenchmarkDotNet"] = Version(typeof(BenchmarkDotNet.Jobs.Job)),
            ["BouncyCastle"] = Version(typeof(Org.BouncyCastle.Crypto.IDigest)),
            ["system"] = SystemLibrary(),
        };

        // Asking for a native library's version loads it, which a run without it need not wait for.
        if (cases.Any(one => one.Provider == Provider.Sodium) && SodiumLibrary.Version is { } sodium)
        {
            versions["libsodium"] = sodium;
        }

        foreach (
            var backend in MclBackend.All.Where(backend =>
                cases.Any(one => one.Provider == backend.Provider) && backend.Version is not null
            )
        )
        {
            versions[backend.Provider] = backend.Version!;
        }

        return versions;
    }

    private static string Version(Type inAssembly) => InformationalVersion(inAssembly).Split('+')[0];

    private static string InformationalVersion(Type inAssembly) =>
        inAssembly.Assembly.GetCustomAttribute<AssemblyInformationalVersionAttribute>()!.InformationalVersion;

    // The SDK's own variables say where it is installed and how it greets, and do not reach the runtime.
    [GeneratedRegex(
        "^(DOTNET|COMPlus)_(?!CLI_|ROOT|HOST_PATH|NOLOGO|SKIP_FIRST|LAUNCH_PROFILE)",
        RegexOptions.IgnoreCase | RegexOptions.CultureInvariant
    )]
    private static partial Regex RuntimeVariable();

    [GeneratedRegex(
        "^((0x)?[0-9a-f]{1,12}|true|false|(latest)?(major|minor|patch)|disable)$",
        RegexOptions.IgnoreCase | RegexOptions.CultureInvariant
    )]
    private static partial Regex PlainSetting();

    private static string SystemLibrary()
    {
        if (!OperatingSystem.IsLinux())
        {
            return OperatingSystem.IsWindows() ? "Windows CNG" : "Apple's cryptography frameworks";
        }

        // OpenSSL 3 packs its version as 0xMNN00PP0, and 1.1 as 0xMNNFFPPS.
        var packed = SafeEvpPKeyHandle.OpenSslVersion;
        var major = packed >> 28;
        return $"OpenSSL {major}.{(packed >> 20) & 0xff}.{(packed >> (major >= 3 ? 4 : 12)) & 0xff}";
    }
}
