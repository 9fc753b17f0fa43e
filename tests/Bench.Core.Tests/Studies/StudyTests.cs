using Bench.Core.Analysis.Published;
using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Tests.Studies;

public class StudyTests
{
    public static TheoryData<string> Studies => [.. StudyList.Names];

    [Theory]
    [MemberData(nameof(Studies))]
    public void EveryCaseIsInTheCatalogueWithASizeJustWhereItTakesOne(string name)
    {
        var study = StudyList.Get(name);
        var cases = study.CasesOnBothLibraries();
        Assert.All(cases, one =>
            Assert.Equal(Catalogue.Builtin.Resolve(one).Operation.TakesSize, one.SizeBytes is not null)
        );
        Assert.Empty(study.Rerun.Concat(study.Traces.Select(trace => trace.Case)).Except(cases));
        Assert.All(study.Figures, paperFigure =>
            Assert.All(paperFigure.Rows, row => Assert.Equal(paperFigure.Quantities.Count, row.Cells.Length))
        );
    }

    [Theory]
    [MemberData(nameof(Studies))]
    public void EveryValueOfThePapersTablesIsInTheStudy(string name)
    {
        var study = StudyList.Get(name);
        var shown = (
            from paperFigure in study.Figures
            from device in study.Published
            where
                paperFigure.HasTable
                && (paperFigure.Devices.Count == 0 || paperFigure.Devices.Contains(device.Device.Id))
            from probe in paperFigure.Rows.SelectMany(row => row.Cells)
            select (device.Device.Id, probe.Read(device)?.Value)
        ).ToLookup(cell => cell.Id, cell => cell.Value);
        var tabled = PublishedData
            .Values.Where(value =>
                value.Study == name
                && value.Where.StartsWith("Table", StringComparison.Ordinal)
                && value.Device.Length > 0
            )
            .ToList();

        // A rate is worked out from the cost, which the paper rounds apart; a rise is shown for each KiB.
        Assert.NotEmpty(tabled);
        Assert.All(tabled, value =>
            Assert.Contains(shown[value.Device], cell =>
                Math.Abs(
                    (cell / (value.Value * (value.Metric.EndsWith("_delta", StringComparison.Ordinal) ? 1024 : 1)) ?? 0)
                        - 1
                ) < 0.01
            )
        );
    }

    [Fact]
    public void StudiesUseThePapersTimedRegions()
    {
        Assert.Equal(
            40,
            StudyList
                .Get("hager2005")
                .Cases()
                .Count(one => one.Variant.EndsWith("setup=included", StringComparison.Ordinal))
        );
        Assert.All(StudyList.Get("wong2001").Cases().Where(one => one.Operation == "encrypt"), one =>
            Assert.Contains("setup=included", one.Variant, StringComparison.Ordinal)
        );
        var rifa = StudyList.Get("rifa2011").Cases().Where(one => one.Provider != Provider.System).ToList();
        Assert.All(rifa.Where(one => one.Algorithm.StartsWith("rsa", StringComparison.Ordinal)), one =>
            Assert.StartsWith("e=3", one.Variant, StringComparison.Ordinal)
        );
        Assert.Equal(
            ["parameters=searched", "parameters=searched"],
            rifa.Where(one => one is { Operation: "keygen", Algorithm: ['d', ..] }).Select(one => one.Variant)
        );
        Assert.Equal(16, rifa.Count(one => one.Algorithm == "3des-ecb"));
        Assert.Contains(new BenchCase("bb-typea", "pairing=included", "keygen", Provider.Builtin, null), rifa);
        Assert.All(StudyList.Get("potlapally2006").Cases().Where(one => one.Algorithm == "ssl3-rsa1024-3des"), one =>
            Assert.Equal("transport=loopback", one.Variant)
        );
    }

    [Theory]
    [InlineData("rifa2011", true)]
    [InlineData("rifa-letter", true)]
    [InlineData("potlapally2006", true)]
    [InlineData("hager2005", false)]
    [InlineData("wong2001", false)]
    public void TheSystemsLibraryRunsWhereTheAuthorsUsedOpenSslOrItIsAskedFor(string name, bool byDefault)
    {
        var study = StudyList.Get(name);
        var asked = StudySelection.Select(study, [], new CaseFilter { Providers = ["system"] });

        Assert.Equal(byDefault, study.Cases().Any(one => one.Provider == Provider.System));
        Assert.Equal(Provider.System, Assert.Single(asked.Select(one => one.Provider).Distinct()));
    }

    [Fact]
    public void APapersStatisticTakesQuietIterationsOnly()
    {
        // The last iteration met a slow machine; the one before it is slow by itself.
        Launch launch = new(1, [.. Enumerable.Repeat(100.0, 19), 300, 900], 0)
        {
            ReferenceNs = [.. Enumerable.Repeat(10.0, 20), 30],
        };
        var result = InventedRun.Result(new("a", "", "b", "c", null), 1) with
        {
            Time = new UndisturbedTime([launch, launch, launch], MachineSpeed.Of([launch])).ToTiming(),
        };

        Assert.Equal(110, PaperStatistics.Nanoseconds(result, TimeStatistic.MeanOfAll).Value, 1e-9);
        Assert.Equal(100, PaperStatistics.Nanoseconds(result, TimeStatistic.NearMedian).Value, 1e-9);
    }

    [Fact]
    public void OptionsNarrowAStudy() =>
        Assert.Equal(
            ["xtea-ecb setup=included decrypt bc 4 KiB"],
            StudySelection
                .Select(
                    StudyList.Get("Hager-2005"),
                    ["XTEA"],
                    new CaseFilter
                    {
                        Operations = ["decrypt"],
                        Providers = ["BC"],
                        Sizes = [4096],
                    }
                )
                .Select(one => one.Label)
        );

    [Theory]
    [InlineData("sha256", "encrypt", "bc", 1024, "no algorithm 'sha256'; it has rc2-40-ecb")]
    [InlineData("aes", "sign", "bc", 1024, "no operation 'sign'; it has encrypt, decrypt")]
    [InlineData("aes", "encrypt", "sodium", 1024, "no provider 'sodium'; it has system, bc")]
    [InlineData("aes", "encrypt", "bc", 1000, "no size '1 KB'; it has 1 KiB, 4 KiB")]
    public void WhatAStudyLacksIsRefusedByName(
        string pattern,
        string operation,
        string provider,
        int size,
        string message
    ) =>
        Assert.Contains(
            message,
            Assert
                .Throws<BadInputException>(() =>
                    StudySelection.Select(
                        StudyList.Get("hager2005"),
                        [pattern],
                        new CaseFilter
                        {
                            Operations = [operation],
                            Providers = [provider],
                            Sizes = [size],
                        }
                    )
                )
                .Message,
            StringComparison.Ordinal
        );

    [Fact]
    public void EachStatisticDropsWhatItsPaperDrops()
    {
        // 130 is an outlier by Tukey's fence, and within three deviations of the median; 400 is beyond both.
        Launch[] launches = [new(1, [.. Enumerable.Repeat(100.0, 13), 130, 400], 0)];
        var result = new CaseResult(
            new("a", "", "b", "c", null),
            new("", new(1), new Dictionary<string, int>()),
            CaseStatus.Ok
        )
        {
            Time = new(new(100, 100, 100), 0, launches),
        };
        Assert.Equal(100, PaperStatistics.Nanoseconds(result, TimeStatistic.Default).Value, 1e-9);
        Assert.Equal(1430.0 / 14, PaperStatistics.Nanoseconds(result, TimeStatistic.NearMedian).Value, 1e-9);
        Assert.Equal(1830.0 / 15, PaperStatistics.Nanoseconds(result, TimeStatistic.MeanOfAll).Value, 1e-9);
        Assert.Equal(
            1830.0 / 15,
            PaperStatistics.Nanoseconds(result with { Notes = [new(Note.Median, "")] }, TimeStatistic.Default).Value,
            1e-9
        );
    }
}
