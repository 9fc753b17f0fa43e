using Bench.App.Import.Traces;
using Bench.App.Import.Traces.Alignment;
using Bench.App.Import.Traces.Integration;
using Bench.Core.Results;

namespace Bench.App.Running.Attaching;

/// <summary>
/// What a run must say of the recording that gave it its energy. The file's name is left out, since it may hold a
/// serial number.
/// </summary>
internal static class AttachNotes
{
    public const string Alignment = "alignment";
    public const string Recording = "recording";
    public const string Partial = "partial-recording";

    public static List<Note> Of(
        Trace trace,
        TraceSummary summary,
        IReadOnlyList<AlignedSegment> placed,
        IReadOnlyList<AttachedLoad> loads,
        int uncoveredCases,
        bool isAveraged
    )
    {
        var notes = placed.Select(one => new Note(Alignment, Describe(trace, one, loads))).ToList();
        notes.AddRange(summary.Warnings.Select(warning => new Note(Recording, $"In the recording: {warning}")));
        if (isAveraged)
        {
            notes.Add(
                new Note(
                    Recording,
                    $"{RunFolder.PowerLogName} holds means of neighbouring readings, "
                        + "so its peaks are lower than the recording's."
                )
            );
        }

        if (uncoveredCases > 0)
        {
            notes.Add(
                new Note(
                    Partial,
                    "The recording covers only part of the run: "
                        + $"{ProblemCounter.Pluralize(uncoveredCases, "case")} outside it kept what was there before."
                )
            );
        }
        else if (placed.SelectMany(one => one.Placement.Bursts).Any(IsUncoveredMarker))
        {
            notes.Add(new Note(Partial, "The recording covers every case, but only part of the markers."));
        }

        return notes;
    }

    private static bool IsUncoveredMarker(ObservedBurst seen) =>
        seen.Burst.IsMarker && seen.Edges.Any(edge => edge.State == EdgeState.Uncovered);

    private static string Describe(Trace trace, AlignedSegment placed, IReadOnlyList<AttachedLoad> loads)
    {
        var placement = placed.Placement;
        var clock = placement.DriftError is { } error
            ? $"offset {placement.Clock.Offset:0.###} s, "
                + $"drift {placement.Clock.Drift * 1e6:+0;-0;0} ± {2e6 * error:0} ppm"
            : $"offset {placement.Clock.Offset:0.###} s as given, no drift";
        var worst = loads
            .Where(load => placed.Segment.Loads.ContainsKey(load.WindowIndex))
            .Max(load => load.LengthError is { } longer ? Math.Abs(longer) : (double?)null);
        var lengths = worst is null
            ? ""
            : $"; stretches' lengths by the meter and by the clock differ by at most {worst * 100:0.0#} %";
        return $"Energy is from a recording ({trace.Format}, '{trace.Channel}'): {clock}; "
            + $"{placement.InPlace.Count()} of {placement.Covered.Count()} power edges in place, "
            + $"{placement.RmsErrorSeconds * 1e3:0.#} ms off on average{lengths}.";
    }
}
