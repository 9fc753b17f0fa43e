using System.Globalization;
using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Catalog.Families;
using Bench.Core.Primitives;
using Bench.Testing;

namespace Bench.Targets.Symmetric;

/// <summary>The ciphers and hashes written here, beside the libraries, at 16 KiB. Each figure is our speed over the yardstick's.</summary>
internal sealed class SymmetricTargets : ITargetGroup
{
    private const int Size = 16 << 10;

    public string Name => "symmetric";

    public IEnumerable<Target> Measure()
    {
        yield return BesideOpenSsl("aes-128-ecb");
        yield return BesideOpenSsl("aes-128-ctr");
        yield return BesideOpenSsl("aes-256-xts") with
        {
            AtLeast = null,
        };
        yield return Beside(
            "four-table unrolled AES-128 / BouncyCastle's AesEngine",
            1,
            Call("aes-128-ecb", Provider.Builtin, "tables=4;unroll=full"),
            Call("aes-128-ecb", Provider.BouncyCastle, "engine=software")
        );
        yield return CryptoPlusPlusSeal.Load(Size) is { } seal
            ? Beside("SEAL 3.0 / Crypto++", 0.7, Call("seal3", Provider.Builtin), seal)
            : new Target(
                "SEAL 3.0 / Crypto++",
                double.NaN,
                AtLeast: 0.7,
                Detail: "needs a C++ compiler and libcrypto++-dev"
            );
        yield return Beside(
            "DESX / DES",
            0.95,
            Call("desx-ecb", Provider.Builtin),
            Call("des-ecb", Provider.BouncyCastle)
        );
        yield return Beside(
            "SHA-0 / BouncyCastle's SHA-1",
            1,
            Call("sha0", Provider.Builtin),
            Call("sha1", Provider.BouncyCastle)
        );
        yield return Allocation();
    }

    private static Action Call(string id, string provider, string variant = "")
    {
        var implementation = Catalogue
            .Builtin.Find(id)!
            .Implementations.Single(each => each.Provider == provider && each.Variant == variant);
        return implementation.CreateWorkload(implementation.Operations[0], Size).Run;
    }

    private static Target Beside(string name, double atLeast, Action ours, Action yardstick) =>
        Report(name, atLeast, Interleaved.Times(yardstick, ours, turnSeconds: 0.01));

    private static Target Report(string name, double atLeast, Comparison times) =>
        new(
            name,
            times.Ratio,
            atLeast,
            Detail: $"{Size * 1e3 / times.Second:F0} against {Size * 1e3 / times.First:F0} MB/s"
        );

    private static Target BesideOpenSsl(string id)
    {
        const double AtLeast = 0.9;
        var name = $"hardware {id} / openssl speed";
        if (Repository.FindTool("openssl") is not { } openssl)
        {
            return new Target(name, double.NaN, AtLeast, Detail: "needs openssl");
        }

        var ours = Call(id, Provider.Builtin);
        Interleaved.NanosecondsPerCall(ours, seconds: 0.5);
        return Report(
            name,
            AtLeast,
            Interleaved.Compare(
                () => OpenSslNanoseconds(openssl, id),
                () => Interleaved.NanosecondsPerCall(ours, seconds: 0.3),
                pairs: 5
            )
        );
    }

    // The machine-readable result is the line "+F:number:name:bytes per second".
    private static double OpenSslNanoseconds(string openssl, string id)
    {
        var output = ChildProcess
            .Run(openssl, "speed", "-mr", "-elapsed", "-seconds", "1", "-bytes", $"{Size}", "-evp", id)
            .Output;
        var result = output.Split('\n').Single(line => line.StartsWith("+F:", StringComparison.Ordinal));
        return Size * 1e9 / double.Parse(result.Split(':')[^1], CultureInfo.InvariantCulture);
    }

    // DESX, ISO OFB and the software XTS wrap BouncyCastle's engines, which allocate in every key set-up and in each
    // CAST5 block. That is not our code.
    private static Target Allocation()
    {
        var allocated = (
            from algorithm in SymmetricAlgorithms.All()
            where !algorithm.Id.StartsWith("cast5", StringComparison.Ordinal)
            let wrapsLibrary = algorithm.Id.StartsWith("desx", StringComparison.Ordinal)
                || algorithm.Id.EndsWith("-iso", StringComparison.Ordinal)
            from implementation in algorithm.Implementations
            let usesEngine = implementation.Variant.StartsWith("engine=software", StringComparison.Ordinal)
            where implementation.Provider == Provider.Builtin && implementation.GetUnavailableReason() is null
            from operation in implementation.Operations
            where
                !(wrapsLibrary || usesEngine)
                || (operation.TakesSize && !implementation.Variant.Contains("setup=included", StringComparison.Ordinal))
            select BytesPerCall(implementation, operation)
        ).ToList();
        return new Target(
            "bytes allocated per builtin operation",
            allocated.Max(),
            AtMost: 0,
            Detail: $"the most among {allocated.Count} cases"
        );
    }

    private static long BytesPerCall(Implementation implementation, Operation operation)
    {
        using var workload = implementation.CreateWorkload(operation, operation.PaddedSize(301));
        workload.Run();
        var before = GC.GetAllocatedBytesForCurrentThread();
        workload.Run();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }
}
