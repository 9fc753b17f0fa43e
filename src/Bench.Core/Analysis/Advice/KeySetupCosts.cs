using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Advice;

/// <summary>The studies set up the key in every timed call, and a session does it once.</summary>
internal static class KeySetupCosts
{
    /// <summary>
    /// Splits such a cost into the part that grows with the message and the part that does not, which is then its key
    /// set-up. One size cannot tell the two apart, so that leaves the cost as it is.
    /// </summary>
    public static ImplementationCosts Separated(ImplementationCosts candidate)
    {
        if (candidate is not { IncludesKeySetup: true, Calls: CallPattern.Hot } || !candidate.Curves.Values.All(Grows))
        {
            return candidate;
        }

        var curves = new Dictionary<(string, CostUnit), CostCurve>();
        foreach (var ((operation, unit), curve) in candidate.Curves)
        {
            var (smallest, largest) = (curve.Points[0], curve.Points[^1]);
            var perByte = (largest.Cost - smallest.Cost) * (1 / (largest.Bytes - smallest.Bytes));
            var setup = smallest.Cost - (perByte * smallest.Bytes);
            var messages = new CostCurve([.. curve.Points.Select(point => (point.Bytes, perByte * point.Bytes))]);
            curves[(operation, unit)] = messages.WithProvenance(Provenance.Derived);
            curves.TryAdd(("key-setup", unit), CostCurve.Sizeless(setup.Value > 0 ? setup : Cost.Zero));
        }

        return candidate with
        {
            Curves = curves,
        };
    }

    // The slope between two close sizes is mostly noise.
    private static bool Grows(CostCurve curve) =>
        curve.Points[^1].Bytes >= 2 * curve.Points[0].Bytes && curve.Points[^1].Cost.Value > curve.Points[0].Cost.Value;
}
