using Bench.App.Import.Traces.Alignment;
using Bench.Core.Primitives;

namespace Bench.App.Running.Attaching;

internal sealed record AlignedSegment(RunSegment Segment, AlignmentResult Placement);

/// <summary>Places a run's segments in a recording, or says why the recording is not this run's.</summary>
internal static class RunLocator
{
    /// <returns>The segments that the recording holds; at least one.</returns>
    public static List<AlignedSegment> Locate(
        IReadOnlyList<RunSegment> segments,
        CumulativeEnergy energy,
        double? offset,
        CancellationToken interrupted
    )
    {
        var aligners = segments.Select(segment => new TraceAligner(energy, segment.Bursts)).ToList();
        var searched = new Lazy<List<AlignmentResult?>>(() =>
            aligners.ConvertAll(aligner => aligner.Search(interrupted))
        );
        var placements = offset is { } given
            ? aligners.Select(aligner => aligner.At(given)).Select(found => FitsGivenOffset(found) ? found : null)
            : searched.Value.Select(found => found is { IsMatch: true } ? found : null);
        var placed = segments
            .Zip(placements)
            .Where(pair => pair.Second is not null)
            .Select(pair => new AlignedSegment(pair.First, pair.Second!))
            .ToList();
        return placed.Count > 0
            ? placed
            : throw new BadInputException(
                $"{ExplainMismatch(segments, energy, offset, searched.Value)} The run was not changed."
            );
    }

    // The user vouches for the recording, so it need not reach the markers; but most of what it covers must be there.
    private static bool FitsGivenOffset(AlignmentResult placement) =>
        placement.InPlace.Count() * 2 > placement.Covered.Count();

    private static string ExplainMismatch(
        IReadOnlyList<RunSegment> segments,
        CumulativeEnergy energy,
        double? offset,
        List<AlignmentResult?> searched
    )
    {
        if (offset is not null && searched.Find(placement => placement is { IsMatch: true }) is { } found)
        {
            return $"At --offset {offset} the recording does not match the run. Its markers put the run's start "
                + $"{found.Clock.Offset:0.###} s after the first reading: leave --offset out.";
        }

        var (summary, shortest) = (energy.Summary, 2 * EdgeDetector.SearchRadiusOf(segments[0].Bursts));
        if (summary.StepSeconds > shortest / 2)
        {
            return "The run's markers were not found: "
                + $"the readings are {summary.StepSeconds:G3} s apart, too slow for markers of {shortest:G3} s. "
                + $"Let the meter read faster, or run again with --window {Math.Ceiling(12 * summary.StepSeconds)}.";
        }

        if (
            offset is null
            && searched.Exists(placement =>
                placement is not null && placement.InPlace.Count() >= 6 && placement.Covered.Count() > 6
            )
        )
        {
            return "This is a recording of something else, perhaps of another run: it has steps like this run's "
                + "markers, but the stretches between them do not match. "
                + "Attach the file that was recorded during this run.";
        }

        var needed = segments.Min(segment => segment.Range.Seconds);
        var cause = offset is null
            ? "The run's markers were not found, so this is a recording of something else"
            : $"At --offset {offset} the power does not follow the run's stretches, "
                + "so the offset is wrong or this is a recording of something else";
        if (summary.Seconds < needed)
        {
            cause += $", or covers only part of the run: it lasts {summary.Seconds:G4} s, and the run {needed:G4} s";
        }

        var cure =
            summary.Joules < 0
                ? "Its power is negative: give --invert."
                : "Check the file, --channel and the unit of its times; "
                    + "`cryptobench trace FILE --plot FILE.png` shows what it holds.";
        return $"{cause}. {cure}";
    }
}
