using Bench.Core.Primitives;
using Bench.Energy.Sources.Checks;
using static System.FormattableString;

namespace Bench.App.Import.Traces.Integration;

/// <summary>Puts a recording through the plausibility checks that live meters get, and words what they find.</summary>
internal sealed class TraceChecks(SampleKind kind)
{
    private const double CounterTolerance = 0.02;

    // Volts and amps are often not read at the same instant as the power.
    private const double ProductTolerance = 0.1;

    private readonly FlatTopDetector flatTop = new();
    private readonly SpikeDetector spikes = new();
    private ProblemCounter impossible;
    private long counterSteps;
    private double lastCounterStep;

    /// <summary>Whether a reading is one that no device draws, and must be left out.</summary>
    public bool IsImpossible(double value, double seconds)
    {
        if (kind == SampleKind.Counter || Plausibility.IsPossiblePower(value))
        {
            return false;
        }

        impossible.Add(seconds);
        return true;
    }

    public void Add(in TraceInterval slice, double measured)
    {
        if (kind == SampleKind.Counter)
        {
            AddCounterStep(slice);
            return;
        }

        var seconds = slice.End - slice.Start;
        if (kind == SampleKind.Power && slice.Start == 0)
        {
            spikes.Add(0, slice.StartWatts, seconds / 2);
        }

        spikes.Add(slice.End, slice.Watts, seconds);
        flatTop.Add(double.IsNaN(measured) ? slice.Watts : measured);
    }

    /// <summary>Many impossible values come from a wrong unit, column or clock, and not from glitches.</summary>
    public void RejectIfImpossible(string channel, long samples, double meanWatts)
    {
        var areMany = impossible.Count > 1 && impossible.Count * 10 > samples;
        if (areMany || (double.IsFinite(meanWatts) && !Plausibility.IsPossiblePower(meanWatts)))
        {
            throw new BadInputException(
                Invariant($"'{channel}' comes to over {Plausibility.MaxWatts / 1000} kW, which no computer draws. ")
                    + "Its unit or the unit of the times is wrong, or it is not a measurement. "
                    + "Check --channel, --unit and --time-unit against the meter's manual."
            );
        }
    }

    public void Report(string channel, long samples, double joules, TraceDiagnostics findings)
    {
        var warnings = findings.Warnings;
        impossible.ReportTimes(warnings, "sample", "with an impossible power", "left out and bridged");
        if (spikes.Find() is { } spike)
        {
            warnings.Add(
                Invariant(
                    $"One sample, {spike.Watts:G4} W at {spike.Seconds:0.######} s, holds {100 * spike.Share:0} % "
                ) + Invariant($"of the energy. If it is a glitch, the energy is about {spike.Joules:G4} J too large.")
            );
        }

        if (flatTop.IsClipped)
        {
            warnings.Add(
                $"{ProblemCounter.Pluralize(flatTop.CountAtTop, "sample")} have exactly the highest value, while the "
                    + "others vary. The meter was probably clipping, so the energy is too low: choose a wider range."
            );
        }

        if (counterSteps is > 0 and < Plausibility.MinCounterSteps && samples > (2 * counterSteps) + 1)
        {
            warnings.Add(
                $"The counter '{channel}' hardly moves: {ProblemCounter.Pluralize(counterSteps, "step")} in all, "
                    + Invariant($"so the energy may be {100.0 / counterSteps:0} % out. ")
                    + "Read a power, or record for longer. "
                    + "If it is no running total, but each row's own energy, give --per-row."
            );
        }

        if (findings.SecondTotals.Find(second => Disagrees(second, joules)) is { } other)
        {
            var name = other.Kind == SampleKind.Counter ? "own counter" : $"'{other.Channel}'";
            var cure = HasCounter(other)
                ? $"--channel '{other.Channel}' reads that instead."
                : "Check their units. On an AC supply, only the power is right.";
            warnings.Add(
                Invariant(
                    $"Two signals disagree: the file's {name} gives {other.Joules:G6} J for the same time. {cure}"
                )
            );
        }
    }

    private bool HasCounter(SecondTotal second) => kind == SampleKind.Counter || second.Kind == SampleKind.Counter;

    private bool Disagrees(SecondTotal second, double joules) =>
        Plausibility.Disagree(joules, second.Joules, HasCounter(second) ? CounterTolerance : ProductTolerance);

    // A coarse counter's step was used over all the time for which it stood still.
    private void AddCounterStep(in TraceInterval slice)
    {
        var seconds = slice.End - lastCounterStep;
        if (slice.Joules != 0 && seconds > 0)
        {
            spikes.Add(slice.End, slice.Joules / seconds, seconds);
            lastCounterStep = slice.End;
            counterSteps++;
        }
    }
}
