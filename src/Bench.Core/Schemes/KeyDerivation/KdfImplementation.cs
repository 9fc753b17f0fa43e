using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Schemes.KeyDerivation;

/// <summary>Times and checks a password hash at one cost, or a key-derivation function.</summary>
internal sealed class KdfImplementation(KdfDefinition kdf, KdfFactory factory, string variant, KdfInput timed)
    : Implementation(factory.Provider, variant)
{
    public override IReadOnlyList<Operation> Operations => [new("derive")];

    public override Security? Security => kdf.ReducedSecurity(timed.Costs);

    public override string? Remark =>
        string.Join(' ', new[] { Variant.Length == 0 ? kdf.DefaultRemark : null, factory.Remark }.OfType<string>())
            is { Length: > 0 } remark
            ? remark
            : null;

    public override IReadOnlyDictionary<string, int> Footprint => kdf.FootprintAt(timed.Costs);

    public override string? GetUnavailableReason() =>
        factory.GetUnsupportedReason(timed) ?? GetUnavailableReason(factory);

    public override bool Accepts(Vector vector)
    {
        var input = InputOf(vector);
        return input.OutputBytes > 0 && kdf.Allows(input.Costs) && factory.GetUnsupportedReason(input) is null;
    }

    // The vector brings its own costs, so checking an expensive variant takes no longer than checking a cheap one.
    public override void CheckKnownAnswer(Vector vector) =>
        KnownAnswerSteps.RunOnce(new KdfWorkload(factory, InputOf(vector), () => vector.Output));

    public override bool Rejects(Vector vector) => !Derive(factory, InputOf(vector)).SequenceEqual(vector.Output);

    public override Workload CreateWorkload(Operation operation, int size) =>
        new KdfWorkload(factory, timed, () => Derive(ReferenceFactory(), timed));

    private static byte[] Derive(KdfFactory from, KdfInput input)
    {
        var output = new byte[input.OutputBytes];
        from.Derive(input, output);
        return output;
    }

    private string? GetUnavailableReason(KdfFactory candidate) =>
        Availability.GetUnavailableReason(() => Derive(candidate, timed with { Costs = kdf.CheapestCosts }));

    // Another provider that this device has; failing that, the same one.
    private KdfFactory ReferenceFactory() =>
        kdf.Factories.FirstOrDefault(other =>
            other != factory && other.GetUnsupportedReason(timed) is null && GetUnavailableReason(other) is null
        ) ?? factory;

    private KdfInput InputOf(Vector vector)
    {
        var costs = kdf.CheapestCosts.Keys.ToDictionary(name => name, vector.GetInt32);
        return new(vector.Input, Optional("salt"), costs, vector.Output.Length)
        {
            Info = Optional("info"),
            Key = Optional("key"),
        };

        byte[] Optional(string name) => vector.Has(name) ? vector.GetBytes(name) : [];
    }

    private sealed class KdfWorkload(KdfFactory factory, KdfInput input, Func<byte[]> expected) : Workload
    {
        private readonly byte[] output = new byte[input.OutputBytes];

        public override void Run() => factory.Derive(input, output);

        public override void VerifyLastResult() =>
            WrongAnswerException.ThrowIfDifferent("the derived key", expected(), output);
    }
}
