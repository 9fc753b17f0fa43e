using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Advice;

/// <summary>A device's costs for a program that rests between its calls.</summary>
internal static class AfterIdleCosts
{
    /// <summary>
    /// Once a family has any figures after a rest, its members without them are left out: beside the others, their
    /// hot loops would win unfairly.
    /// </summary>
    public static CostTable Of(CostTable costTable, Session session)
    {
        var rested = costTable
            .Implementations.Where(candidate => candidate.Calls == CallPattern.AfterIdle && session.Admits(candidate))
            .ToList();
        var families = rested.Select(candidate => candidate.Facts.Family).ToHashSet();
        return costTable with
        {
            Implementations =
            [
                .. costTable.Implementations.Where(candidate => !families.Contains(candidate.Facts.Family)),
                .. rested.Select(candidate => Completed(costTable, candidate)),
            ],
        };
    }

    // What a rest adds hardly depends on the size or the direction, so it is added to the hot loop's other figures.
    private static ImplementationCosts Completed(CostTable costTable, ImplementationCosts rested)
    {
        var id = rested.Id with { Variant = CallPatterns.Apply(rested.Variant, CallPattern.Hot) };
        var curves = rested.Curves.ToDictionary();
        if (costTable.Implementations.FirstOrDefault(candidate => candidate.Id == id) is { } hot)
        {
            foreach (var ((operation, unit), curve) in hot.Curves)
            {
                if (Curve(hot, rested, operation, unit) is { } completed)
                {
                    curves[(operation, unit)] = completed;
                }
                else if (!curve.TakesSize)
                {
                    curves.TryAdd((operation, unit), curve);
                }
            }
        }

        return rested with
        {
            Id = id,
            Curves = curves,
        };
    }

    /// <summary>Null for an operation without a size, or with no figure after a rest to go by.</summary>
    private static CostCurve? Curve(
        ImplementationCosts hot,
        ImplementationCosts rested,
        string operation,
        CostUnit unit
    )
    {
        var model = rested
            .Operations.Where(name => rested.Curve(name, unit)?.TakesSize == true && hot.Curve(name, unit) is not null)
            .OrderBy(name => name != operation)
            .FirstOrDefault();
        if (model is null || !hot.Curve(operation, unit)!.TakesSize)
        {
            return null;
        }

        var measured = rested.Curve(model, unit)!.Points;
        var sizes = hot
            .Curves.Values.Where(curve => curve.TakesSize)
            .SelectMany(curve => curve.Points)
            .Concat(measured);
        return new CostCurve([.. sizes.Select(point => point.Bytes).Distinct().Order().Select(At)]);

        (double, Cost) At(double bytes)
        {
            var nearest = measured.MinBy(point => Math.Abs(Math.Log(point.Bytes / bytes)));
            if (model == operation && nearest.Bytes == bytes)
            {
                return nearest;
            }

            var added = nearest.Cost - hot.CostOf(model, unit, nearest.Bytes)!;
            var cost = hot.CostOf(operation, unit, bytes)! + (added.Value > 0 ? added : Cost.Zero);
            return (bytes, cost.WithProvenance(Provenance.Derived));
        }
    }
}
