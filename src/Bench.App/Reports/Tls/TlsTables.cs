using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.Core.Analysis.Models;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Tls;

/// <summary>The tables that only TLS has. For another family they have no rows.</summary>
internal static class TlsTables
{
    public static IEnumerable<Table> Of(SavedRun run, FamilyResults family)
    {
        var cases = TlsCase.Of(family);
        return cases.Count == 0
            ? []
            : [Handshakes(cases), Parts(cases), Wire(cases, family.Names), Modelled(run, cases)];
    }

    private static Table Handshakes(IReadOnlyList<TlsCase> cases)
    {
        var handshakes = cases.Where(one => !one.IsSession).ToList();
        var suites = handshakes
            .GroupBy(one => one.Result.Case.ImplementationId)
            .Select(suite => suite.ToList())
            .ToList();
        var results = handshakes.ConvertAll(one => one.Result);
        var table = Table.Of<List<TlsCase>>(
            "One handshake, side by side",
            suites,
            [
                new("Suite", false, suite => CaseTable.Name(suite[0].Result)),
                new("Provider", false, suite => CaseTable.ProviderName(suite[0].Result)),
                new("Security", true, suite =>
                    Cell.Of(suite[0].Result.Facts.Security.Bits, bits => $"{(int)bits} bits")
                ),
                .. from measure in EnergyKind.In(results).Select(CaseMetric.Energy).Prepend(CaseMetric.Latency)
                from side in Enum.GetValues<TlsSide>()
                select new Column<List<TlsCase>>(
                    $"{side}",
                    true,
                    suite => CaseTable.FigureCell(measure, suite.Find(one => one.Facts.Side == side)?.Result),
                    measure.Kind?.Tag ?? "time"
                ),
                .. Enum.GetValues<TlsSide>()
                    .Select(side => new Column<List<TlsCase>>($"{side} sends", true, suite =>
                        Cell.Of(TlsCase.Showing(side, suite)?.HandshakeBytes(side), Quantity.Bytes)
                    )),
            ]
        );
        return table with
        {
            Remarks =
            [
                "Each figure is one side's work alone, with no network and no waiting.",
                .. CaseTable.EnergyRemarks(results),
            ],
        };
    }

    private static Table Parts(IReadOnlyList<TlsCase> cases)
    {
        var table = Table.Of<TlsCase>(
            "Where the time goes",
            [.. cases.Where(one => one.HasSplit)],
            [
                new("Suite", false, one => CaseTable.Name(one.Result)),
                new("Operation", false, one => new Cell(SizedOperation.Of(one.Result).Title)),
                Share("Handshake", one => one.IsSession ? one.Split.HandshakeShare : null, "stage"),
                Share("Records", one => one.IsSession ? one.Split.RecordShare : null, "stage"),
                Sum(one => one.IsSession ? one.Split.StagesOverWhole : null, "stages"),
                Share("Asymmetric", one => one.Split.AsymmetricShare, "work"),
                Share("Symmetric", one => one.Split.SymmetricShare, "work"),
                Share("Hash", one => one.Split.HashShare, "work"),
                Share("Other", one => one.Split.OtherShare, "work"),
                Sum(one => one.Split.KindsOverWhole, "work"),
            ]
        );
        return table with
        {
            Remarks =
            [
                $"{TlsCase.SplitMeaning} Sum sets that against the whole; over 5 % off, it is marked {TlsCase.Rough}.",
                "These are shares of time. They are shares of energy only if every part draws the same power.",
                .. cases
                    .Where(one => !one.HasSplit)
                    .Select(one => $"The time of provider {one.Result.Case.Provider} cannot be split into parts.")
                    .Distinct(),
            ],
        };

        static Column<TlsCase> Share(string title, Func<TlsCase, double?> share, string of) =>
            new(title, true, one => Cell.Of(share(one), TlsCase.Percent), of);

        static Column<TlsCase> Sum(Func<TlsCase, double?> sum, string of) =>
            new(
                "Sum",
                true,
                one =>
                    Cell.Of(sum(one), TlsCase.Percent) with
                    {
                        Marks = Math.Abs((sum(one) ?? 1) - 1) > TlsSplit.Tolerance ? [TlsCase.Rough] : [],
                    },
                of
            );
    }

    private static Table Wire(IReadOnlyList<TlsCase> cases, DisplayNames names)
    {
        var table = Table.Of<TlsCase>(
            "Bytes on the wire",
            [.. cases.DistinctBy(one => (one.ConnectionKind, one.Result.Case.SizeBytes))],
            [
                new("Suite", false, one => CaseTable.Name(one.Result)),
                new("Provider", false, one => new Cell(one.Stack(names))),
                new("Download", true, one =>
                    one.Result.Case.SizeBytes is { } size ? new Cell(ByteSize.Format(size), size) : new Cell("none", 0)
                ),
                .. from sender in Enum.GetValues<TlsSide>()
                from type in WireCount.Types
                select new Column<TlsCase>(
                    Title(type),
                    true,
                    one =>
                        Cell.Of(one.Facts.BytesFrom(sender, type) is > 0 and var bytes ? bytes : null, Quantity.Bytes),
                    From(sender)
                ),
                new(
                    "Overhead",
                    true,
                    one =>
                        Cell.Of(one.Facts.Sent + one.Facts.Received - (one.Result.Case.SizeBytes ?? 0), Quantity.Bytes),
                    "both ways"
                ),
            ]
        );
        return table with
        {
            Remarks =
            [
                TlsCase.WireMeaning,
                "CCS is the change-cipher-spec record. Overhead is every byte but the download's own.",
            ],
        };

        static string Title(string type) =>
            type switch
            {
                WireCount.ChangeCipherSpec => "CCS",
                WireCount.ApplicationData => "Data",
                _ => Prose.Capitalise(type),
            };

        static string From(TlsSide sender) => sender == TlsSide.Client ? "from client" : "from server";
    }

    private static Table Modelled(SavedRun run, IReadOnlyList<TlsCase> cases)
    {
        List<ModelledRow> rows =
        [
            .. from model in ModelledSuite.All
            from one in cases
            let suite = model with
            {
                Variant = one.Result.Case.Variant,
            }
            where
                one.IsSession
                && one.Result.Case == suite.Needs(one.Facts.Side, one.Result.Case.SizeBytes!.Value).First()
            let cost = suite.Compose(run, one.Facts.Side, one.Result.Case.SizeBytes!.Value)
            where cost is not null
            select new ModelledRow(suite, one.Result, cost),
        ];
        var table = Table.Of<ModelledRow>(
            "Modelled suites",
            rows,
            [
                new("Suite", false, row => new Cell($"{row.Suite.Name} {row.Suite.Variant}".TrimEnd())
                {
                    Marks = ["modelled", Note.Broken],
                }),
                new("Operation", false, row => new Cell(SizedOperation.Of(row.Base).Title)),
                new("Time/op", true, row => Cell.Of(row.Cost.Nanoseconds.Value, Quantity.Time)),
                .. EnergyKind
                    .In(rows.Select(row => row.Base))
                    .Select(kind => new Column<ModelledRow>(
                        "Energy/op",
                        true,
                        row =>
                            Cell.Of(EnergyKind.Of(row.Base) == kind ? row.Cost.Joules?.Value : null, Quantity.Energy),
                        kind.Tag
                    )),
            ]
        );
        return table with
        {
            Remarks = [.. rows.Select(row => $"{row.Suite.Name} was never run. It is {row.Cost.Basis}.").Distinct()],
        };
    }

    private sealed record ModelledRow(ModelledSuite Suite, CaseResult Base, ModelledCost Cost);
}
