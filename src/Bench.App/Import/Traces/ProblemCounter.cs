namespace Bench.App.Import.Traces;

/// <summary>How often something was wrong, and where first.</summary>
internal struct ProblemCounter
{
    public long Count { get; private set; }

    /// <summary>A line's number or a time.</summary>
    public double First { get; private set; }

    public void Add(double place)
    {
        if (Count++ == 0)
        {
            First = place;
        }
    }

    public static string Pluralize(long count, string noun) =>
        FormattableString.Invariant($"{count} {noun}{(count == 1 ? "" : "s")}");

    public readonly void ReportLines(List<string> warnings, string what)
    {
        if (Count > 0)
        {
            warnings.Add(FormattableString.Invariant($"{Pluralize(Count, "line")} {what}, first line {First}."));
        }
    }

    public readonly void ReportTimes(List<string> warnings, string noun, string what, string outcome)
    {
        if (Count > 0)
        {
            warnings.Add(
                FormattableString.Invariant($"{Pluralize(Count, noun)} {what}, first at {First:0.######} s: {outcome}.")
            );
        }
    }
}
