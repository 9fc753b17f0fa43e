using System.Reflection;
using System.Runtime.InteropServices;
using System.Security.Cryptography;
using Bench.Core.Primitives;
using Bench.Core.Providers.Mcl;
using Bench.Core.Providers.Sodium;
using Bench.Core.Results;
using Bench.Energy.Platform;

namespace Bench.App.Running;

/// <summary>The hardware and software that a run records.</summary>
internal static class RunEnvironment
{
    private static readonly DeviceIdentity Identity = ThisDevice.Identity();

    public static string Runtime => RuntimeInformation.FrameworkDescription;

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

    private static string Version(Type inAssembly) =>
        inAssembly
            .Assembly.GetCustomAttribute<AssemblyInformationalVersionAttribute>()!
            .InformationalVersion.Split('+')[0];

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
