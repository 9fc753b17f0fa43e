namespace Bench.Energy.Estimation;

/// <summary>What a reader of a figure must know.</summary>
/// <param name="Code">A stable word for scripts.</param>
/// <param name="Text">A clause.</param>
internal sealed record MeasurementWarning(string Code, string Text)
{
    /// <summary>Power changed under the load or after it, so the figure may not be the sustained one.</summary>
    public const string Warming = "warming";

    /// <summary>A battery's level and rate disagree, or one of them is of no use.</summary>
    public const string Gauge = "gauge";

    public string Sentence => $"{char.ToUpperInvariant(Text[0])}{Text[1..]}.";

    /// <summary>A share in words, as "12 % above".</summary>
    public static string Offset(double share) => $"{Percent(share)} {(share < 0 ? "below" : "above")}";

    public static string Percent(double share) => FormattableString.Invariant($"{Math.Abs(share) * 100:0} %");
}
