using Bench.App.Reports;
using Bench.App.Reports.Content;
using Bench.App.Reports.Tls;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Tests.Reports.Tls;

public sealed class TlsReportTests
{
    private const string Suite = "tls10-rsa1024-3des";

    private static readonly WireCount[] Handshake =
    [
        new(TlsSide.Client, WireCount.Handshake, 3, 200),
        new(TlsSide.Client, WireCount.ChangeCipherSpec, 1, 6),
        new(TlsSide.Server, WireCount.Handshake, 4, 700),
    ];

    private static readonly SavedRun Run = MadeUp.Run(
        Tls(
            "client-handshake",
            1000,
            new TlsFacts(TlsSide.Client, Handshake, new TlsSplit(1000, 1000, 0, 700, 50, 150, 100))
        ),
        Tls(
            "server-handshake",
            3000,
            new TlsFacts(TlsSide.Server, Handshake, new TlsSplit(3000, 3000, 0, 2000, 100, 200, 100))
        ),
        Tls(
            "client-session",
            2000,
            new TlsFacts(
                TlsSide.Client,
                [.. Handshake, new(TlsSide.Server, WireCount.ApplicationData, 2, 1082)],
                new TlsSplit(2000, 1200, 800, 700, 1000, 200, 100)
            ),
            size: 1024
        ),
        MadeUp.Result("rc4", 100, operation: "decrypt", family: Family.StreamCipher).Metered(),
        MadeUp.Result("rc4", 50, size: null, operation: "key-setup", family: Family.StreamCipher).Metered()
    );

    [Theory]
    [InlineData("One handshake, side by side", 0, "1.00 µs|3.00 µs|4.00 µJ|12.0 µJ|206 B|700 B")]
    [InlineData("Where the time goes", 1, "server-handshake|83.3 %|4.2 %|8.3 %|4.2 %|80.0 % (rough)")]
    [InlineData(
        "Where the time goes",
        2,
        "client-session 1 KiB|60.0 %|40.0 %|100.0 %|35.0 %|50.0 %|10.0 %|5.0 %|100.0 %"
    )]
    [InlineData("Bytes on the wire", 1, "1 KiB|200 B|6 B|700 B|1,082 B|964 B")]
    [InlineData("Modelled suites", 0, "RSA-RC4-SHA1 (modelled, broken)|client-session 1 KiB|1.20 µs|4.80 µJ")]
    public void The_tables_show_the_saved_figures(string title, int row, string figures)
    {
        var table = TlsTables
            .Of(Run, FamilyResults.Of(Run).Single(family => family.Id == Family.Tls))
            .Single(table => table.Title == title);
        var cells = table.Rows[row].Select(cell => cell.Plain.Split(" ±")[0]).Where(text => text.Length > 0);

        Assert.EndsWith(figures, string.Join('|', cells), StringComparison.Ordinal);
    }

    [Fact]
    public void A_saved_run_gives_the_TLS_plots_again()
    {
        using var folder = new TempFolder();
        var session = Run.Results[2];
        var other = session with { Case = session.Case with { Algorithm = "tls-other" } };
        RunFile.Save(Run with { Results = [session, other] }, folder[RunFile.Name]);

        RunReport.Write(RunFile.Load(folder.Path), folder.Path, folder.Path, TestContext.Current.CancellationToken);

        Assert.Superset(
            new HashSet<string> { "tls-work", "tls-stages", "tls-handshake-bytes" },
            MarkdownReport.PlotNames(File.ReadAllText(folder[RunReport.MarkdownName])).ToHashSet()
        );
    }

    [Theory]
    [InlineData("\"whole_ns\": 2000", "\"whole_ns\": 0")]
    [InlineData("\"hash_ns\": 150", "\"hash_ns\": -150")]
    [InlineData("\"bytes\": 1082", "\"bytes\": 2147483647")]
    [InlineData("\"other_ns\"", "\"another_ns\"")]
    public void Impossible_TLS_figures_are_refused(string saved, string edited)
    {
        using var folder = new TempFolder();
        RunFile.Save(Run, folder[RunFile.Name]);
        folder.Write(
            RunFile.Name,
            File.ReadAllText(folder[RunFile.Name]).Replace(saved, edited, StringComparison.Ordinal)
        );

        Assert.Throws<BadInputException>(() => RunFile.Load(folder.Path));
    }

    [Fact]
    public void Cases_with_no_split_are_reported_without_shares()
    {
        using var folder = new TempFolder();
        RunFile.Save(
            MadeUp.Run(SystemCase(TlsSide.Client, 300), SystemCase(TlsSide.Server, 900)),
            folder[RunFile.Name]
        );
        var run = RunFile.Load(folder.Path);

        RunReport.Write(run, folder.Path, folder.Path, TestContext.Current.CancellationToken);

        var plots = MarkdownReport.PlotNames(File.ReadAllText(folder[RunReport.MarkdownName])).ToList();
        var tables = TlsTables.Of(run, FamilyResults.Of(run).Single()).ToDictionary(table => table.Title);
        Assert.Contains("tls-handshake-bytes", plots);
        Assert.DoesNotContain("tls-work", plots);
        Assert.Empty(tables["Where the time goes"].Rows);
        Assert.Equal(
            ["SslStream as client", "SslStream as server"],
            tables["Bytes on the wire"].Rows.Select(row => row[1].Plain)
        );
        Assert.Equal(
            ["300 B", "900 B"],
            tables["One handshake, side by side"].Rows.Single().TakeLast(2).Select(cell => cell.Plain)
        );
    }

    private static CaseResult SystemCase(TlsSide side, int sentBytes)
    {
        WireCount[] wire =
        [
            new(side, WireCount.Handshake, 1, sentBytes),
            new(side.Other(), WireCount.Handshake, 1, 50),
        ];
        var result = Tls($"{side.Name()}-handshake", 1000, new TlsFacts(side, wire, Split: null));
        return result with { Case = result.Case with { Provider = Provider.System } };
    }

    private static CaseResult Tls(string operation, double nanoseconds, TlsFacts facts, int? size = null)
    {
        var result = MadeUp.Result(Suite, nanoseconds, size: size, operation: operation, family: Family.Tls).Metered();
        return result with { Facts = result.Facts with { Tls = facts } };
    }
}
