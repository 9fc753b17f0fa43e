namespace Bench.Core.Results;

/// <summary>One iteration of a launch, as it was timed.</summary>
/// <param name="IsQuiet">It counts towards the figure. Null where iterations were not sorted by a reference.</param>
internal readonly record struct Sample(double NsPerOp, double? ReferenceNs, bool? IsQuiet)
{
    public static IEnumerable<Sample> Of(CaseResult result, Launch launch)
    {
        // A search's median is taken over all its calls.
        var speed = result.HasNote(Note.Median) ? null : result.Time!.Speed;
        var isQuiet = launch.ReferenceNs is null ? null : speed?.QuietIterations(launch);
        return TimingStatistics.PerOperation(launch).Select(Sorted);

        Sample Sorted(double nanoseconds, int index) =>
            index < launch.ReferenceNs?.Count
                ? new Sample(nanoseconds, launch.ReferenceNs[index], isQuiet?[index])
                : new Sample(nanoseconds, null, null);
    }
}
