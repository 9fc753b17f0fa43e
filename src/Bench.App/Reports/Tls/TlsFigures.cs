using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.App.Reports.Content;
using Bench.App.Reports.Figures;
using Bench.Core.Results;

namespace Bench.App.Reports.Tls;

/// <summary>The figures that only TLS has: where one side's time goes, and what a handshake puts on the wire.</summary>
internal sealed class TlsFigures(FamilyResults family, FigureStyle style)
{
    private const int MaxRows = 48;

    private static readonly AxisFormat Share = new("Share of this side's time", share =>
        FormattableString.Invariant($"{share * 100:0} %")
    );

    private readonly IReadOnlyList<TlsCase> cases = TlsCase.Of(family);

    public IEnumerable<Figure> All() =>
        [
            .. Shares("work", "kinds of work", cases, ["Asymmetric", "Symmetric", "Hash", "Other"], split =>
                [split.AsymmetricShare, split.SymmetricShare, split.HashShare, split.OtherShare]
            ),
            .. Shares(
                "stages",
                "handshake against record stage",
                cases.Where(one => one.IsSession),
                ["Handshake", "Record stage"],
                split => [split.HandshakeShare, split.RecordShare]
            ),
            .. cases.DistinctBy(one => one.ConnectionKind).Count() > 1 ? [Wire()] : Array.Empty<Figure>(),
        ];

    private IEnumerable<Figure> Shares(
        string name,
        string title,
        IEnumerable<TlsCase> shown,
        string[] names,
        Func<TlsSplit, double[]> shares
    )
    {
        // Whole jobs go to a figure, so that the rows to compare stay together.
        var jobs = shown
            .Where(one => one.HasSplit)
            .GroupBy(one => SizedOperation.Of(one.Result))
            .OrderBy(job => job.Key.SizeBytes)
            .ThenBy(job => job.Key.Operation, StringComparer.Ordinal)
            .ToList();
        var parts = FigureStyle.Split(
            jobs,
            Math.Max(1, MaxRows / jobs.Select(job => job.Count()).DefaultIfEmpty(1).Max())
        );
        var withSeveralBars = parts.Where(part => part.Sum(job => job.Count()) > 1);
        return withSeveralBars.Select((part, index) => new Figure(family.Id, $"{family.Id}-{name}", () =>
                {
                    var drawn = part.SelectMany(job => job).ToList();
                    var warning = drawn.TrueForAll(one => one.Split.AddsUp)
                        ? ""
                        : " Rough: that sum missed the whole by over 5 %.";
                    var heading = style.HeadingOf(
                        $"{family.Title}: {title}{FigureStyle.PartSuffix(index, parts.Count)}",
                        TlsCase.SplitMeaning + warning,
                        [.. drawn.Select(one => one.Result)],
                        hasIntervals: false
                    );
                    return StackedBarChart.Draw(
                        heading,
                        names,
                        [.. drawn.Select(Row)],
                        Share,
                        "Time/op",
                        Axis.Stepped(0, 1, 0.25, Share.Format)
                    );
                }));

        StackedBarRow Row(TlsCase one) =>
            new(Caption(one, one.Split.AddsUp ? [] : [TlsCase.Rough]), shares(one.Split))
            {
                Group = SizedOperation.Of(one.Result).Title,
                SideText = Quantity.Time(one.Result.Time!.NsPerOp.Value),
            };
    }

    private Figure Wire() => new(family.Id, $"{family.Id}-handshake-bytes", () =>
        {
            var suites = cases.DistinctBy(one => one.ConnectionKind).ToList();
            var rows = suites.ConvertAll(HandshakeBytesRow);
            var heading = style.HeadingOf(
                $"{family.Title}: bytes of one handshake",
                TlsCase.WireMeaning,
                [.. suites.Select(one => one.Result)],
                hasIntervals: false
            );
            var axis = Axis.Linear(0, rows.Max(row => row.Parts.Sum()), Quantity.Bytes);
            return StackedBarChart.Draw(
                heading,
                ["Client to server", "Server to client"],
                rows,
                new AxisFormat("Bytes on the wire", Quantity.Bytes),
                "Both",
                axis
            );
        });

    private Caption Caption(TlsCase one, string[] marks) =>
        style.CaptionOf(one.Result) with
        {
            Detail = $"({one.Stack(family.Names)})",
            Warning = string.Join(", ", CaseLabels.Marks(one.Result).Concat(marks)),
        };

    private StackedBarRow HandshakeBytesRow(TlsCase suite)
    {
        double[] bytes = [suite.HandshakeBytes(TlsSide.Client), suite.HandshakeBytes(TlsSide.Server)];
        return new StackedBarRow(Caption(suite, []), bytes) { SideText = Quantity.Bytes(bytes.Sum()) };
    }
}
