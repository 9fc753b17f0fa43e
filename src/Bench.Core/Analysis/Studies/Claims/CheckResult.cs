using Bench.Core.Analysis.Comparison;

namespace Bench.Core.Analysis.Studies.Claims;

internal enum ClaimOutcome
{
    Holds,

    /// <summary>The direction is the paper's, and the effect is larger or smaller.</summary>
    OtherSize,

    /// <summary>The order is the opposite, or things that were level are not.</summary>
    Reversed,
    DependsOnLibrary,
    Undecided,

    /// <summary>Undecided for want of a figure.</summary>
    NotMeasured,
}

internal sealed record CheckResult(CheckReading Reading, ClaimOutcome Outcome, bool HoldsInDirection)
{
    private const double Level = 0.05;

    /// <summary>It is reversed, and the same check on the other library has the paper's direction.</summary>
    public bool Contradicts(CheckResult other) => Outcome == ClaimOutcome.Reversed && other.HoldsInDirection;

    /// <summary>
    /// One check can overturn a claim, so findings against the paper are corrected for the number of checks. A claim
    /// holds only if many checks do, which needs no correction.
    /// </summary>
    public static IReadOnlyList<CheckResult> Of(IEnumerable<CheckReading> family)
    {
        var readings = family.ToList();
        var missed = Corrected(check => (check.Min, check.Max));
        var reversed = Corrected(check => (check.Floor, check.Ceiling));
        return [.. readings.Select(Judge)];

        Dictionary<CheckReading, double> Corrected(Func<RatioCheck, (double Low, double High)> range)
        {
            var tested = readings.FindAll(reading => reading.IsMeasured);
            var pValues = tested.ConvertAll(one => one.PValueOutside(range(one.Check).Low, range(one.Check).High));
            return tested.Zip(Holm.Correct(pValues)).ToDictionary();
        }

        CheckResult Judge(CheckReading reading)
        {
            var check = reading.Check;
            var hasDirection = reading.PValueInside(check.Floor, check.Ceiling) < Level;
            var outcome =
                !reading.IsMeasured ? ClaimOutcome.NotMeasured
                : reading.PValueInside(check.Min, check.Max) < Level ? ClaimOutcome.Holds
                : reversed[reading] < Level ? ClaimOutcome.Reversed
                : missed[reading] < Level && hasDirection ? ClaimOutcome.OtherSize
                : ClaimOutcome.Undecided;
            return new CheckResult(reading, outcome, hasDirection);
        }
    }
}
