using Bench.App.Output;
using Bench.Energy.Estimation;
using Bench.Energy.Sources;

namespace Bench.App.Running.Doctor;

internal enum Agreement
{
    Consistent,
    Contradictory,
    NotComparable,
}

/// <param name="Ratio">The second's net watts over the first's.</param>
internal sealed record ChannelComparison(string First, string Second, double Ratio, Agreement Verdict, string Reason);

/// <summary>
/// What a self-test's readings say, and whether the sensors agree. A pure function of the file, so that it can be
/// replayed.
/// </summary>
internal sealed record CrossCheck(
    IReadOnlyList<ChannelFigure> Figures,
    IReadOnlyList<ChannelComparison> Pairs,
    bool Passed
)
{
    // Sensors' gain errors and a regulator's losses, which no interval holds.
    private const double Tolerance = 0.15;

    // Each lies inside the next, so it cannot have seen more energy.
    private static readonly string[][] Nesting =
    [
        [Boundary.CpuCores],
        [Boundary.CpuPackage],
        [Boundary.System, Boundary.Battery],
        [Boundary.DcInput],
        [Boundary.Wall],
    ];

    /// <summary>
    /// It passes when every source gave a figure on its first channel and no two channels contradict each other.
    /// </summary>
    public static CrossCheck Of(SelfTestFile test)
    {
        var round = new MeasurementRound(
            new TimeRange(0, test.Load.StartSeconds),
            test.Load,
            new TimeRange(test.Load.EndSeconds, test.EndSeconds)
        );
        var bySource = test
            .Sources.Select(source => source.Channels.Select(channel => Estimate(source, channel, round)).ToList())
            .ToList();
        var firsts = bySource.ConvertAll(figures => figures[0]);
        var within = bySource.SelectMany(figures => figures.Skip(1).Select(other => (figures[0], other)));
        var between = firsts.SelectMany((first, index) => firsts.Skip(index + 1).Select(second => (first, second)));
        ChannelComparison[] pairs =
        [
            .. between
                .Concat(within)
                .Where(pair => pair.Item1.NetWatts > 0 && pair.Item2.NetWatts > 0)
                .Select(pair => Compare(pair.Item1, pair.Item2)),
        ];
        var allMeasured = firsts.Count > 0 && firsts.TrueForAll(first => first.NetWatts > 0);
        var allAgree = pairs.All(pair => pair.Verdict != Agreement.Contradictory);
        return new([.. bySource.SelectMany(figures => figures)], pairs, Passed: allMeasured && allAgree);
    }

    public IEnumerable<string> Lines() =>
        [
            "One busy core, as each channel saw it",
            .. Figures.Select(figure => $"  {Name(figure)} (boundary: {figure.Boundary}): {Describe(figure)}"),
            "",
            "Cross-checks",
            .. Pairs
                .Select(pair => $"  {pair.Second} / {pair.First} = {Quantity.Number(pair.Ratio)}: {pair.Reason}")
                .DefaultIfEmpty("  None: that takes two channels with a figure."),
            "",
            Passed ? "The self-test passed." : "The self-test failed.",
        ];

    private static string Describe(ChannelFigure figure) =>
        figure.NetWatts is { } net
            ? $"{Quantity.Power(net)} ± {Quantity.Power(figure.HalfWidthWatts ?? 0)} "
                + $"above an idle {Quantity.Power(figure.IdleWatts ?? 0)}"
            : $"no figure: {figure.Refusal}";

    private static ChannelFigure Estimate(RecordedSource source, RecordedChannel channel, MeasurementRound round)
    {
        var (energy, refusal, _) = OfflineEstimator.Estimate(
            channel.Readings.Select(reading => new Reading(
                reading.Seconds,
                0,
                reading.Joules,
                reading.Watts,
                reading.Fault
            )),
            round,
            source.IsGauge
        );
        return new ChannelFigure(
            source.Name,
            channel.Name,
            channel.Boundary,
            energy?.NetWatts.Value,
            energy?.NetWatts.HalfWidth,
            energy?.IdleWatts,
            refusal?.Reason
        );
    }

    private static ChannelComparison Compare(ChannelFigure first, ChannelFigure second)
    {
        var (verdict, reason) = CheckNesting(first, second);
        return new ChannelComparison(
            Name(first),
            Name(second),
            second.NetWatts!.Value / first.NetWatts!.Value,
            verdict,
            reason
        );
    }

    private static (Agreement Verdict, string Reason) CheckNesting(ChannelFigure first, ChannelFigure second)
    {
        var (firstDepth, secondDepth) = (Depth(first), Depth(second));
        if (Math.Min(firstDepth, secondDepth) < 0)
        {
            return (Agreement.NotComparable, "not comparable, since it is not known what one of them covers");
        }

        if (firstDepth == secondDepth)
        {
            return Exceeds(first, second) || Exceeds(second, first)
                ? (Agreement.Contradictory, "CONTRADICTORY: both cover the same, yet they differ")
                : (Agreement.Consistent, "both cover the same, and they agree");
        }

        var (inner, outer) = firstDepth < secondDepth ? (first, second) : (second, first);
        return Exceeds(inner, outer)
            ? (Agreement.Contradictory, $"CONTRADICTORY: {inner.Boundary} lies inside {outer.Boundary}, yet saw more")
            : (Agreement.Consistent, $"consistent with {inner.Boundary} lying inside {outer.Boundary}");
    }

    private static bool Exceeds(ChannelFigure one, ChannelFigure other) =>
        one.NetWatts - (other.NetWatts * (1 + Tolerance))
        > double.Hypot(one.HalfWidthWatts ?? 0, other.HalfWidthWatts ?? 0);

    private static int Depth(ChannelFigure figure) =>
        Array.FindIndex(Nesting, level => level.Contains(figure.Boundary));

    private static string Name(ChannelFigure figure) => $"{figure.Source} {figure.Channel}";
}
