using Bench.Core.Primitives;

namespace Bench.App.Import.Traces.Integration;

/// <summary>
/// Adds up a recording's energy in one pass and constant memory, and reports what is wrong with its readings.
/// </summary>
internal sealed class TraceIntegrator
{
    private readonly SampleKind kind;
    private readonly Action<TraceInterval>? onSlice;
    private readonly SampleIntervals steps = new();
    private readonly TraceChecks checks;
    private double origin = double.NaN;
    private Sample last;
    private long samples;
    private double joules;
    private double lastWatts;
    private bool isBridging;
    private ProblemCounter missing;
    private ProblemCounter repeats;
    private ProblemCounter negatives;
    private ProblemCounter restarts;

    private TraceIntegrator(SampleKind kind, Action<TraceInterval>? onSlice) =>
        (this.kind, this.onSlice, checks) = (kind, onSlice, new TraceChecks(kind));

    /// <param name="onSlice">Sees every interval between readings, in order.</param>
    public static TraceSummary Read(Trace trace, Action<TraceInterval>? onSlice, CancellationToken cancellation)
    {
        var (integrator, findings) = (new TraceIntegrator(trace.Kind, onSlice), new TraceDiagnostics());
        foreach (var sample in TimeOrder.Forward(trace.Read(findings), findings.Warnings))
        {
            cancellation.ThrowIfCancellationRequested();
            integrator.Add(sample);
        }

        return integrator.Finish(trace, findings);
    }

    private void Add(Sample sample)
    {
        var end = double.IsNaN(origin) ? 0 : sample.Seconds - origin;
        var isMissing = !double.IsFinite(sample.Value);
        var hasReading = !isMissing && !checks.IsImpossible(sample.Value, end);
        if (double.IsNaN(origin) && (hasReading || kind == SampleKind.MeanPower))
        {
            (origin, last) = (sample.Seconds, sample with { Seconds = 0 });
            samples += hasReading ? 1 : 0;
            return;
        }

        if (!hasReading)
        {
            if (isMissing)
            {
                missing.Add(end);
            }

            isBridging = true;
            return;
        }

        var start = last.Seconds;
        var seconds = end - start;
        var added = kind switch
        {
            SampleKind.Power => (last.Value + sample.Value) / 2 * seconds,
            SampleKind.MeanPower => sample.Value * seconds,
            _ => CounterStep(sample.Value, end),
        };
        lastWatts =
            kind != SampleKind.Counter ? sample.Value
            : seconds > 0 ? added / seconds
            : lastWatts;
        if (seconds > 0)
        {
            steps.Add(start, seconds);
        }
        else
        {
            repeats.Add(end);
        }

        if (lastWatts < 0)
        {
            negatives.Add(end);
        }

        var startWatts = kind == SampleKind.Power ? last.Value : lastWatts;
        var slice = new TraceInterval(start, end, added, startWatts, lastWatts, isBridging);
        checks.Add(slice, sample.Measured);
        onSlice?.Invoke(slice);
        (last, isBridging) = (new Sample(end, sample.Value), false);
        joules += added;
        samples++;
    }

    /// <summary>
    /// A counter that loses half its total, or twenty usual steps, at once has wrapped or restarted. What it missed is
    /// guessed from the mean so far.
    /// </summary>
    private double CounterStep(double value, double end)
    {
        var step = value - last.Value;
        var isAgainstTheFlow = step * (joules == 0 ? last.Value : joules) < 0;
        if (
            !isAgainstTheFlow
            || (
                Math.Abs(value) > Math.Abs(last.Value) / 2
                && (joules == 0 || Math.Abs(step) < 20 * Math.Abs(joules) / samples)
            )
        )
        {
            return step;
        }

        restarts.Add(end);
        isBridging = true;
        return last.Seconds > 0 ? joules / last.Seconds * (end - last.Seconds) : 0;
    }

    private TraceSummary Finish(Trace trace, TraceDiagnostics findings)
    {
        var warnings = findings.Warnings;
        checks.RejectIfImpossible(trace.Channel, samples, joules / last.Seconds);
        if (!(last.Seconds > 0) || !double.IsFinite(joules / last.Seconds))
        {
            var cause =
                samples < 2
                    ? $"'{trace.Channel}' has {ProblemCounter.Pluralize(samples, "reading")}, and energy needs two. "
                        + (
                            missing.Count > 1
                                ? "Its other cells are empty or hold no plain number: "
                                    + "choose another --channel, or export the recording as CSV."
                                : "Choose another --channel, or record for longer."
                        )
                    : "The readings' times do not advance. "
                        + "Give the rows a second with --rate HZ, or name the column with --time.";
            throw new BadInputException(string.Join(' ', [cause, .. warnings]));
        }

        missing.ReportTimes(
            warnings,
            "sample",
            "missing (an empty cell, an overload or another sentinel)",
            "left out and bridged, never taken for zero"
        );
        if (!trace.IsContinuous)
        {
            var outcome =
                kind == SampleKind.Counter ? "the counter covers them" : "bridged from the readings beside them";
            steps.ReportGaps(warnings, last.Seconds, outcome);
        }

        repeats.ReportTimes(
            warnings,
            "sample",
            "with the same stamp as the one before",
            repeats.Count * 4 > samples
                ? "if the rows are evenly spaced, --rate HZ is more exact"
                : "no time passes for them"
        );
        restarts.ReportTimes(warnings, "restart", "or wrap of the counter", "bridged at the mean power until then");
        if (joules < 0)
        {
            warnings.Add("The energy is negative. If the meter was connected the other way round, give --invert.");
        }
        else
        {
            negatives.ReportTimes(warnings, "sample", "below zero watts", "counted with their sign");
        }

        if (joules == 0)
        {
            warnings.Add(
                $"'{trace.Channel}' shows no energy at all. "
                    + "The sensor may be dead, or its counter too coarse for so short a recording."
            );
        }

        checks.Report(trace.Channel, samples, joules, findings);
        return new TraceSummary(samples, last.Seconds, joules, steps.Typical, [.. trace.Warnings, .. warnings]);
    }
}
