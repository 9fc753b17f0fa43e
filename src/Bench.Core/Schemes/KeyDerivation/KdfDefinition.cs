using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Costs = System.Collections.Generic.IReadOnlyDictionary<string, int>;

namespace Bench.Core.Schemes.KeyDerivation;

/// <summary>A function that derives a key from a secret, whoever implements it.</summary>
internal class KdfDefinition(string id, int outputBytes, IReadOnlyList<KdfFactory> factories)
{
    private const int SecretBytes = 32;
    private const int SaltBytes = 16;

    public string Id => id;

    public IReadOnlyList<KdfFactory> Factories => factories;

    /// <summary>Names every cost parameter. It is empty for a function that has none.</summary>
    public virtual Costs CheapestCosts => new Dictionary<string, int>();

    public virtual string DefaultRemark =>
        FormattableString.Invariant($"It derives {outputBytes} bytes from a secret of {SecretBytes} and a salt.");

    public virtual Algorithm AsAlgorithm(Security security) =>
        new(id, Family.Kdf, security, Implementations("", CheapestCosts));

    public virtual bool Allows(Costs costs) => true;

    /// <summary>Null unless these costs are too low.</summary>
    public virtual Security? ReducedSecurity(Costs costs) => null;

    public virtual Dictionary<string, int> FootprintAt(Costs costs) => new() { ["output"] = outputBytes };

    protected IReadOnlyList<Implementation> Implementations(string variant, Costs costs)
    {
        var timed = new KdfInput(SampleData.Message(SecretBytes), SampleData.Iv(SaltBytes), costs, outputBytes);
        return [.. factories.Select(factory => new KdfImplementation(this, factory, variant, timed))];
    }
}
