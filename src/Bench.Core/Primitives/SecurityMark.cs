namespace Bench.Core.Primitives;

/// <summary>The warning that stands beside an algorithm's name, with the reason that must be shown with it.</summary>
internal sealed record SecurityMark(string Word, string Reason)
{
    public const string Broken = "broken";
    public const string Deprecated = "deprecated";

    /// <summary>Null for what is fit for new use. What is broken is not also called deprecated.</summary>
    public static SecurityMark? Of(Security security) =>
        security switch
        {
            { BrokenBecause: { } reason } => new(Broken, reason),
            { DeprecatedBecause: { } reason } => new(Deprecated, reason),
            _ => null,
        };
}
