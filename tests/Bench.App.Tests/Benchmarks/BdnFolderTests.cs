using System.Text.Json.Nodes;
using Bench.App.Reports.Exporting;
using Bench.App.Tests.Reports;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Results;
using nietras.SeparatedValues;

namespace Bench.App.Tests.Benchmarks;

public sealed class BdnFolderTests : IDisposable
{
    private const string Json = "cryptobench-report-full-compressed.json";

    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void The_columns_say_what_ran()
    {
        var invocation = new Invocation([], null, new Dictionary<string, string> { ["DOTNET_gcConcurrent"] = "0" });
        BenchmarkDotNetReports.Write(
            MadeUp.Run(KeySetup(collections: 3)) with
            {
                Invocation = invocation,
            },
            folder.Path
        );

        var row = Row();

        (string Column, string Text)[] expected =
        [
            ("Method", "KeySetup"),
            ("Toolchain", "cryptobench worker"),
            ("PowerPlanMode", "unchanged"),
            ("Concurrent", "False"),
            ("WarmupCount", "until compiled"),
            ("RunStrategy", "NA"),
            ("LaunchCount", "2"),
            ("Platform", "Arm64"),
            ("Mean", "2.000 \u03BCs"),
            ("Allocated", "48 B"),
            ("Gen0", "7.5000"),
        ];
        Assert.Equal(expected, expected.Select(cell => (cell.Column, row[cell.Column])));
        Assert.StartsWith("1.0", row["Undisturbed"]);
        Assert.DoesNotContain("J/op", row.Keys);
        Assert.Equal("""{"TotalOperations":800,"BytesAllocatedPerOperation":48,"Gen0Collections":6}""", Memory());
        Assert.Contains("Made-up Processor", File.ReadAllText(folder["cryptobench-report-github.md"]));
    }

    [Fact]
    public void Collections_that_were_not_counted_are_left_out()
    {
        BenchmarkDotNetReports.Write(MadeUp.Run(KeySetup(collections: null)), folder.Path);

        Assert.DoesNotContain("Gen0", Row().Keys);
        Assert.DoesNotContain("Collections", Memory());
    }

    [Theory]
    [InlineData("battery", false)]
    [InlineData("assumed", true)]
    public void A_metered_run_has_joules_which_read_back_with_their_boundary(string boundary, bool isAssumed)
    {
        var basis = isAssumed ? EnergyBasis.Assumed : EnergyBasis.Measured;
        var result = MadeUp.Result("sha256", 2000, threads: 2).Metered(watts: 4, basis, boundary);
        BenchmarkDotNetReports.Write(MadeUp.Run(result), folder.Path);

        var (row, read) = (Row(), LocatedRun.At([folder[Json]]).Single().Run.Results.Single());

        Assert.Equal(("8.000 \u03BCJ", "128.000", boundary), (row["J/op"], row["MB/J"], row["Boundary"]));
        Assert.Equal((result.Case, basis, boundary), (read.Case, read.Energy!.Basis, read.Energy.Boundary));
        Assert.Equal(8e-6, read.Energy.JoulesPerOp.Value, 1e-12);
        Assert.Equal(0.05, read.Energy.JoulesPerOp.RelativeError, 1e-6);
    }

    [Fact]
    public void A_run_with_every_oddity_is_written_and_its_text_stays_text()
    {
        BenchmarkDotNetReports.Write(MadeUp.Awkward(), folder.Path);

        Assert.DoesNotContain("<script>", File.ReadAllText(folder["cryptobench-report.html"]));
    }

    // Its last iteration would be an outlier, as one with a collection is.
    private static CaseResult KeySetup(int? collections)
    {
        var result = MadeUp.Result("aes-128-cbc", 1000, size: null, operation: "key-setup");
        var launch = new Launch(100, [1e5, 1e5, 1e5, 5e5], 48) { Collections = collections };
        return result with { Time = result.Time! with { AllocatedBytes = 48, Launches = [launch, launch] } };
    }

    private string Memory() =>
        JsonNode.Parse(File.ReadAllText(folder[Json]))!["Benchmarks"]![0]!["Memory"]!.ToJsonString();

    private Dictionary<string, string> Row()
    {
        using var csv = Sep.New(',')
            .Reader(options => options with { Unescape = true })
            .FromFile(folder["cryptobench-report.csv"]);
        Assert.True(csv.MoveNext());
        return csv.Header.ColNames.ToDictionary(name => name, name => csv.Current[name].ToString());
    }
}
