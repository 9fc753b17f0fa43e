namespace Bench.Core.Results;

/// <summary>One iteration of a launch, as it was timed.</summary>
/// <param name="IsQuiet">It counts towards the figure. Null where iterations were not sorted by a reference.</param>
internal readonly record struct Sample(double NsPerOp, double? ReferenceNs, bool? IsQuiet)
{
    public static IEnumerable<Sample> Of(CaseResult result, Launch launch)
    {
        // A search's median is taken over all its calls.
        var speed = result.HasNote(Note.Median) ? null : result.Time!.Speed;
        return TimingStatistics.PerOperation(launch).Select(Sorted);

        Sample Sorted(double nanoseconds, int index) =>
            index < launch.ReferenceNs?.Count
                ? new Sample(nanoseconds, launch.ReferenceNs[index], speed?.IsUsual(launch.ReferenceNs[index]))
                : new Sample(nanoseconds, null, null);
    }
}
