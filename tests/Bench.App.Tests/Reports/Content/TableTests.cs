using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Sources;
using static Bench.App.Tests.Reports.MadeUp;

namespace Bench.App.Tests.Reports.Content;

public sealed class TableTests
{
    [Fact]
    public void With_no_energy_there_is_no_column_for_it() =>
        Assert.Equal(
            ["Algorithm", "Operation", "Provider", "Size", "Time/op", "95 % CI", "MB/s", "Allocated"],
            Cases(Result("a", 1000, launches: 3)).Columns.Select(column => column.Title)
        );

    [Fact]
    public void The_scatter_of_too_few_launches_is_never_printed_as_95_percent()
    {
        Assert.DoesNotContain("95 % CI", Cases(Result("a", 1000)).Columns.Select(column => column.Title));
        Assert.Equal(
            "few launches",
            Cells(Cases(Result("a", 1000), Result("b", 1000, launches: 3)), "95 % CI").First()
        );
    }

    [Fact]
    public void Unknown_energy_is_an_empty_cell_and_shared_energy_is_marked()
    {
        var table = Cases(
            Result("a", 1000).Metered(),
            Result("b", 1000),
            Result("c", 1000).Metered(basis: EnergyBasis.Shared)
        );

        Assert.Equal(["4.00 µJ", "", "4.00 µJ (shared)"], Cells(table, "Energy/op"));
        Assert.Equal(["256", "", "256"], Cells(table, "MB/J"));
        Assert.Contains(EnergyKind.SharedMeaning, table.Remarks);
    }

    [Fact]
    public void A_charge_pays_for_idle_power_too_and_says_nothing_of_the_processor_alone()
    {
        // 180 kJ at 4 W net and 4 W idle last 22,500 s, at 1,024 MB/s.
        Assert.Equal(["23,000,000"], Cells(Cases(Result("a", 1000).Metered()), "MB per charge"));
        Assert.DoesNotContain(Cases(Result("a", 1000).Metered(boundary: Boundary.CpuPackage)).Columns, column =>
            column.Title == "MB per charge"
        );
    }

    [Fact]
    public void Every_column_of_assumed_energy_says_so()
    {
        var run = MadeUp.Metered(EnergyBasis.Assumed);
        var tables = FamilyResults
            .Of(run)
            .SelectMany(family => new[] { CaseTable.Of(run, family), SupplementaryTables.Signatures(family) });
        var joules = tables
            .SelectMany(table =>
                table.Columns.Where(
                    (column, index) =>
                        column.Title is "MB/J" or "MB per charge"
                        || table.Rows.Any(row => row[index].Text is [.., 'J' or 'W'])
                )
            )
            .ToList();

        Assert.True(joules.Count > 15);
        Assert.All(joules, column => Assert.Equal("battery, assumed", column.Subtitle));
    }

    [Fact]
    public void Cycles_come_only_from_a_measured_clock_on_one_thread_and_are_called_estimated()
    {
        var table = Cases(
            Clocked(Result("a", 1000)),
            Clocked(Result("b", 1000, size: null)),
            Clocked(Result("c", 1000, threads: 2)),
            Result("d", 1000)
        );

        Assert.Equal(["2.50/B", "2,560/op", "", ""], Cells(table, "Cycles"));
        Assert.Equal("estimated", table.Columns.Single(column => column.Title == "Cycles").Subtitle);

        static CaseResult Clocked(CaseResult result) => result with { Time = result.Time! with { CyclesPerOp = 2560 } };
    }

    [Fact]
    public void A_repeated_note_is_one_footnote()
    {
        Note[] padded = [new(Note.Padded, "20 bytes became 32")];
        var table = Cases(
            Result("a", 1) with
            {
                Notes = padded,
            },
            Result("b", 1, broken: "collisions") with
            {
                Notes = padded,
            }
        );

        Assert.Equal(["padded: 20 bytes became 32.", "broken: collisions."], table.Footnotes);
        Assert.Equal(["1", "1,2"], Cells(table, "Notes"));
        Assert.Equal(["a", "b (broken)"], Cells(table, "Algorithm"));
    }

    [Fact]
    public void Signatures_stand_side_by_side_by_level_with_their_sizes()
    {
        var table = SupplementaryTables.Signatures(
            FamilyResults.Of(Timed()).Single(family => family.Id == Family.Signature)
        );

        Assert.Equal(
            ["rsa-1024 (broken)", "ecdsa-secp160r1 (broken)", "bls-typea (broken)", "rsa-2048"],
            Cells(table, "Algorithm").Take(4)
        );
        Assert.Equal(
            ["bls-bls12-381 (WebAssembly)", "mcl-wasm", "128 bits", "96 B", "99 B", "700 µs", "4.00 ms", "11.0 ms"],
            table.Rows[^1].Select(cell => cell.Plain)
        );
    }

    [Fact]
    public void Other_channels_are_listed_side_by_side()
    {
        var result = Result("a", 1000).Metered();
        var run = Run(
            result with
            {
                Energy = result.Energy! with
                {
                    OtherChannelWatts = new Dictionary<string, double> { ["CPU_CLUSTER_0"] = 0.25 },
                },
            }
        );

        Assert.Equal(["250 mW"], Cells(SupplementaryTables.Channels(FamilyResults.Of(run)[0]), "CPU_CLUSTER_0"));
    }

    [Fact]
    public void Conditions_that_changed_and_the_spread_of_the_intervals_are_stated()
    {
        var run = Run(
            Result("a", 1, launches: 3) with
            {
                Conditions = new Dictionary<string, string> { ["power-plan"] = "Saver" },
            }
        );
        var facts = RunFacts.Of(run).SelectMany(list => list.Facts).ToDictionary(fact => fact.Name, fact => fact.Value);

        Assert.Equal("Balanced, then Saver", facts["Power plan"]);
        Assert.Contains("the next run's figure", facts["Intervals"]);
        Assert.Contains("not 95 %", RunFacts.DescribeIntervals([Result("a", 1)]));
    }

    private static Table Cases(params CaseResult[] results) =>
        CaseTable.Of(Run(results), FamilyResults.Of(Run(results))[0]);

    private static IEnumerable<string> Cells(Table table, string title) =>
        table.Rows.Select(row => row[table.Columns.ToList().FindIndex(column => column.Title == title)].Plain);
}
