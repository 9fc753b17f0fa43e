using Bench.App.Import.Traces;
using Bench.App.Import.Traces.Alignment;
using Bench.App.Import.Traces.Integration;
using Bench.App.Running.Metering;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Running.Attaching;

/// <summary>A run with the energy from a recording, worked out but not yet saved.</summary>
/// <param name="Readings">The part of the recording that lies in the run, on the run's clock.</param>
/// <param name="Notes">What this recording adds to the run's warnings.</param>
/// <param name="IsPartial">Some cases lie outside the recording, and keep what they had.</param>
internal sealed record Attachment(
    SavedRun Run,
    IReadOnlyList<AttachedLoad> Loads,
    IReadOnlyList<IReadOnlyList<Reading>> Readings,
    IReadOnlyList<Note> Notes,
    bool IsPartial
)
{
    // Keeps power.csv near ten megabytes, however fast the meter.
    private const int MaxReadings = 250_000;

    /// <exception cref="BadInputException">
    /// The recording is not of this run, covers only a part of it, or gives no case any joules.
    /// </exception>
    public static Attachment Of(
        SavedRun run,
        Trace trace,
        double? offset,
        bool allowPartial,
        CancellationToken interrupted
    )
    {
        var segments = RunSegment.Of(run);
        if (segments.Count == 0)
        {
            throw new BadInputException(
                "That run has no finished case between marker loads, so no recording can be aligned with it. "
                    + $"Run with --energy {EnergyChoice.External} while the meter records."
            );
        }

        var energy = CumulativeEnergy.Of(trace, interrupted);
        var placed = RunLocator.Locate(segments, energy, offset, interrupted);
        var covered = placed
            .Select(one =>
                one.Segment.Loads.Where(load => IsWithin(load.Value, one.Placement.Clock, energy.Summary)).ToList()
            )
            .ToList();
        var (have, all) = (covered.Sum(loads => loads.Count), segments.Sum(segment => segment.Loads.Count));

        // Any regular pattern can match one set of markers by chance.
        var doubt = placed.TrueForAll(one => one.Placement.HasEveryMarker)
            ? ""
            : " Some of the run's markers were not found, so it may be a recording of something else.";
        if (have == 0 || (have < all && !allowPartial))
        {
            throw new BadInputException(
                $"The recording covers only part of the run: {have} of its {ProblemCounter.Pluralize(all, "case")}. "
                    + "The run was not changed. Attach a recording of the whole run"
                    + (
                        have > 0
                            ? ", or give --partial to take those cases and leave the others as they are."
                            : $".{doubt}"
                    )
            );
        }

        var aligned = Align(trace, placed, energy.Summary, interrupted);
        List<AttachedLoad> loads =
        [
            .. from part in Enumerable.Range(0, placed.Count)
            from load in covered[part]
            let placement = placed[part].Placement
            select AttachedLoad.Estimate(
                load.Key,
                run.Windows[load.Key],
                placement.Bursts.First(seen => seen.Burst == load.Value),
                placement,
                Around(aligned[part].Readings, load.Value)
            ),
        ];
        if (loads.TrueForAll(load => load.Measurement.Energy is null))
        {
            throw new BadInputException(
                "The recording was aligned, but gives no case its joules: "
                    + $"{loads[0].Measurement.Rejection!.Reason}.{doubt} The run was not changed."
            );
        }

        var notes = AttachNotes.Of(
            trace,
            energy.Summary,
            placed,
            loads,
            all - have,
            aligned.Exists(part => part.IsAveraged)
        );
        var source = new SourceRecord(EnergyChoice.External, LoggedName(trace.Channel), trace.Boundary)
        {
            PeriodSeconds = energy.Summary.StepSeconds,
        };
        return new Attachment(
            Apply(run, source, loads, notes, have < all),
            loads,
            [.. aligned.Select(part => part.Readings)],
            notes,
            have < all
        );
    }

    // The meter may have been started or stopped a little within an idle window.
    private static bool IsWithin(LoadBurst load, ClockMap clock, TraceSummary recording) =>
        clock.ToRecording(load.Before.Start + (load.Before.Seconds / 4)) >= 0
        && clock.ToRecording(load.After.End - (load.After.Seconds / 4)) <= recording.Seconds;

    private static List<AlignedReadings> Align(
        Trace trace,
        List<AlignedSegment> placed,
        TraceSummary summary,
        CancellationToken interrupted
    )
    {
        var leastSeconds = placed.Sum(one => one.Segment.Range.Seconds) / MaxReadings;
        var parts = placed.ConvertAll(one => new AlignedReadings(
            trace.Kind,
            one.Placement.Clock,
            one.Segment.Range,
            leastSeconds,
            harmlessSeconds: Math.Max(
                SampleIntervals.LongestStep(summary.StepSeconds),
                one.Segment.Loads.Values.Min(load => load.Busy.Seconds) / 20
            )
        ));
        TraceIntegrator.Read(
            trace,
            slice =>
            {
                foreach (var part in parts)
                {
                    part.Add(slice);
                }
            },
            interrupted
        );
        return parts;
    }

    private static List<Reading> Around(List<Reading> readings, LoadBurst load)
    {
        var (first, last) = (FirstFrom(load.Before.Start - load.Before.Seconds), FirstFrom(load.After.End));
        return readings[first..last];

        int FirstFrom(double seconds) =>
            ~readings.BinarySearch(
                new Reading(seconds, 0, null, null),
                Comparer<Reading>.Create((left, right) => left.Seconds < right.Seconds ? -1 : 1)
            );
    }

    /// <summary>
    /// The report finds the channel in power.csv by name, so the run holds the name as that file spells it.
    /// </summary>
    private static string LoggedName(string channel) =>
        PowerLog.Format(new LoggedReading(0, channel, null, null, null)).Split(',')[1];

    private static SavedRun Apply(
        SavedRun run,
        SourceRecord source,
        List<AttachedLoad> loads,
        List<Note> notes,
        bool isPartial
    )
    {
        var windows = run.Windows.ToArray();
        foreach (var load in loads)
        {
            for (var part = 0; part < 3; part++)
            {
                var at = load.WindowIndex - 1 + part;
                windows[at] = windows[at] with
                {
                    Watts = load.Measurement.Windows.ElementAtOrDefault(part)?.Watts,
                    Refusal = part == 1 ? load.Measurement.Rejection?.Reason : null,
                };
            }
        }

        var byCase = loads.ToDictionary(load => load.Window.Case!);
        var keepsEarlier = isPartial && run.EnergySource is not null;
        var metered = run
            .Results.Select(result =>
                byCase.TryGetValue(result.Case, out var load)
                    ? load.AddEnergyTo(result, source.Boundary, run.Plan.PrecisionPercent)
                    : result
            )
            .ToList();
        return run with
        {
            EnergySource = source,
            Windows = windows,
            Results =
            [
                .. metered.Select(result =>
                    result is { Time: not null, Case.Calls: not CallPattern.Hot }
                        ? DerivedEnergy.Occasional(result, metered)
                        : result
                ),
            ],
            Warnings =
            [
                .. run
                    .Warnings.Where(note =>
                        note.Code is not (Note.NoEnergy or AttachNotes.Partial)
                        && (keepsEarlier || note.Code is not (AttachNotes.Alignment or AttachNotes.Recording))
                    )
                    .Concat(notes)
                    .Distinct(),
            ],
        };
    }
}
