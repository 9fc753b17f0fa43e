using Bench.Core.Catalog;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Studies.Amounts;

/// <summary>Cases that may draw one power: the same kind of work, in the system's native code or in C#.</summary>
internal sealed record PowerGroup(string Work, bool IsSystem)
{
    /// <summary>So many must be metered, and agree, before the others take their power.</summary>
    public const int MinMetered = 3;

    /// <summary>The highest power of a group that agrees, over its lowest.</summary>
    public const double MaxSpread = 1.25;

    private static readonly Dictionary<string, string> Families = Catalogue.Builtin.All.ToDictionary(
        algorithm => algorithm.Id,
        algorithm => algorithm.Family
    );

    public static PowerGroup Of(BenchCase benchCase)
    {
        var work = Families.GetValueOrDefault(benchCase.Algorithm, benchCase.Algorithm) switch
        {
            _ when benchCase.Operation == "key-setup" => benchCase.Operation,
            Family.StreamCipher => Family.BlockCipher,
            Family.Mac => Family.Hash,
            Family.KeyExchange or Family.Pairing or Family.Arithmetic => Family.Signature,
            var family => family,
        };
        return new PowerGroup(work, benchCase.Provider == Provider.System);
    }
}
