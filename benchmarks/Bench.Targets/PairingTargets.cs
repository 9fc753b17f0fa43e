using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Providers.Mcl;

namespace Bench.Targets;

/// <summary>Our pairings against a yardstick that every machine has, and the cost of our binding to mcl.</summary>
internal sealed class PairingTargets : ITargetGroup
{
    private const int Pairs = 31;

    public string Name => "pairings";

    public IEnumerable<Target> Measure()
    {
        if (MclBackend.Wasm.GetUnavailableReason() is { } obstacle)
        {
            yield return new Target(
                "the yardstick, mcl-wasm's BLS12-381 pairing",
                double.NaN,
                AtLeast: 0,
                Detail: obstacle
            );
            yield break;
        }

        using var yardstick = Prepare("pairing-bls12-381", Provider.MclWasm, "pairing");
        yield return Against(yardstick, "pairing-typea", "pairing", atMost: 0.29);
        yield return Against(yardstick, "bls-typea", "sign", atMost: 0.75);
        yield return Against(yardstick, "bb-typea", "sign", atMost: 0.23);
        yield return Against(yardstick, "pairing-bls12-381", "pairing", atMost: 0.42);
        yield return AgainstMcl(Provider.MclWasm, "bls-bls12-381", "sign", atMost: 0.5);
        yield return AgainstMcl(Provider.MclWasm, "bls-bls12-381", "verify", atMost: 0.5);
        if (MclBackend.Native.GetUnavailableReason() is null)
        {
            yield return AgainstMcl(Provider.Mcl, "pairing-bls12-381", "pairing", atMost: 3);
        }

        yield return Allocation("pairing-typea");
        yield return Allocation("pairing-bls12-381");
        foreach (var backend in MclBackend.All.Where(backend => backend.GetUnavailableReason() is null))
        {
            yield return BindingCost(backend);
        }
    }

    private static Workload Prepare(string id, string provider, string operationName)
    {
        var implementation = Catalogue
            .Builtin.Find(id)!
            .Implementations.First(candidate => candidate.Provider == provider && candidate.Variant.Length == 0);
        var operation = implementation.Operations.Single(candidate => candidate.Name == operationName);
        return implementation.CreateWorkload(operation, operation.PaddedSize(32));
    }

    private static Target Against(Workload yardstick, string id, string operation, double atMost)
    {
        using var workload = Prepare(id, Provider.Builtin, operation);
        return Report(
            $"{id} {operation} / mcl-wasm BLS12-381 pairing",
            Interleaved.Times(workload.Run, yardstick.Run, Pairs, turnSeconds: 0.01),
            atMost
        );
    }

    private static Target AgainstMcl(string provider, string id, string operation, double atMost)
    {
        using Workload ours = Prepare(id, Provider.Builtin, operation),
            theirs = Prepare(id, provider, operation);
        var comparison = Interleaved.Times(ours.Run, theirs.Run, Pairs, turnSeconds: 0.01);
        return Report($"{id} {operation} / the same in {provider}", comparison, atMost);
    }

    private static Target Allocation(string id)
    {
        using var pairing = Prepare(id, Provider.Builtin, "pairing");
        pairing.Run();
        var before = GC.GetAllocatedBytesForCurrentThread();
        pairing.Run();
        var allocated = GC.GetAllocatedBytesForCurrentThread() - before;
        return new Target($"bytes allocated by a pairing of {id}", allocated, AtMost: 0);
    }

    // The bare call finds its arguments already in mcl's memory, and leaves its result there.
    private static Target BindingCost(MclBackend backend)
    {
        using var bound = Prepare("pairing-bls12-381", backend.Provider, "pairing");
        using var pairing = new MclPairing(backend, MclParameters.Bls12381);
        using var session = new MclSession(backend, MclParameters.Bls12381.Mode);
        MclPoint g1 = pairing.G1.Generator,
            g2 = pairing.G2.Generator;
        var (call, result, p, q) = (
            session.Instance.Function("mclBn_pairing"),
            session.Result.Address,
            session.First.Put(g1),
            session.Second.Put(g2)
        );
        var comparison = Interleaved.Times(bound.Run, () => call(result, p, q), pairs: 101, turnSeconds: 0.004);
        return Report($"{backend.Provider} pairing through the binding / the bare call", comparison, atMost: 1.02);
    }

    private static Target Report(string name, Comparison comparison, double atMost) =>
        new(
            name,
            comparison.Ratio,
            AtMost: atMost,
            Detail: $"{comparison.First / 1000:F0} µs against {comparison.Second / 1000:F0} µs"
        );
}
