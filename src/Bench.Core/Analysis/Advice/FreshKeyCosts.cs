using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Analysis.Advice;

/// <summary>A handshake meets each public key for the first time, so no tables are cached for it.</summary>
internal static class FreshKeyCosts
{
    /// <summary>
    /// The scheme's variant <c>key=fresh</c>, where the run has the operation in every unit that the scheme has it.
    /// Otherwise the scheme itself.
    /// </summary>
    public static ImplementationCosts ForNewPeer(this CostTable costTable, ImplementationCosts scheme, string operation)
    {
        var freshId = scheme.Id with { Variant = PublicKeyScheme.FreshKeyVariant };
        var fresh = costTable.Implementations.FirstOrDefault(candidate => candidate.Id == freshId);
        if (scheme.Variant.Length > 0 || fresh is null || !fresh.Operations.Contains(operation))
        {
            return scheme;
        }

        return scheme.Curves.Keys.Where(key => key.Operation == operation).All(fresh.Curves.ContainsKey)
            ? fresh
            : scheme;
    }
}
