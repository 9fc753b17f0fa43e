using System.Text;
using System.Text.Json.Nodes;
using Bench.Core.Primitives;
using Bench.Core.Results;
using CsCheck;

namespace Bench.Core.Tests.Results;

public sealed class RunFileTests : IDisposable
{
    // A made-up run in format 1 with every field set. It must open, whole, in every later release: never edit it.
    private static readonly string FormatOne = File.ReadAllText(
        Path.Combine(Repository.Root, "tests", "Bench.Core.Tests", "Results", "format-1.json")
    );

    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void A_run_in_format_1_opens_whole()
    {
        RunFile.Save(RunFile.Load(folder.Write("run.json", FormatOne)), folder["again.json"]);

        Assert.True(
            JsonNode.DeepEquals(JsonNode.Parse(FormatOne), JsonNode.Parse(File.ReadAllText(folder["again.json"])))
        );
    }

    // The study was saved by the release of format 1: never edit it.
    [Theory]
    [InlineData("artifacts/example/run.json")]
    [InlineData("tests/Bench.Core.Tests/Results/format-1-study.json")]
    public void A_real_run_opens_whole(string path)
    {
        var example = Path.Combine(Repository.Root, path);

        RunFile.Save(RunFile.Load(example), folder["again.json"]);

        Assert.True(
            JsonNode.DeepEquals(
                JsonNode.Parse(File.ReadAllText(example)),
                JsonNode.Parse(File.ReadAllText(folder["again.json"]))
            )
        );
    }

    [Fact]
    public void A_run_saved_again_as_UTF16_opens()
    {
        File.WriteAllText(folder["run.json"], FormatOne, Encoding.Unicode);

        Assert.Equal(2, RunFile.Load(folder.Path).Results.Count);
    }

    [Theory]
    [InlineData("\"format_version\": 1", "\"format_version\": 99", "newer")]
    [InlineData("\"format_version\": 1", "\"format_version\": \"one\"", "damaged")]
    [InlineData("\"value\": 2000,", "", "damaged")]
    [InlineData("\"value\": 2000,", "\"value\": -5,", "damaged")]
    [InlineData("\"processor\": \"Example CPU\"", "\"processor\": null", "damaged")]
    [InlineData("2000, \"low\": 1900, \"high\": 2100", "1e308, \"low\": 1e308, \"high\": 1e308", "damaged")]
    [InlineData("\"high\": 2100", "\"high\": 1e308", "damaged")]
    [InlineData("\"net_watts\": 5", "\"net_watts\": -5", "damaged")]
    [InlineData("\"gross_joules_per_op\": 1.8E-05", "\"gross_joules_per_op\": -1", "damaged")]
    [InlineData("\"results\": [", "\"results\": [null,", "damaged")]
    [InlineData("\"status\": \"ok\"", "\"status\": \"fine\"", "damaged")]
    [InlineData("\"status\": \"ok\"", "\"status\": \"failed\"", "damaged")]
    public void A_spoiled_run_is_refused_with_the_cause(string from, string to, string cause)
    {
        Assert.Contains(from, FormatOne);
        var path = folder.Write("run.json", FormatOne.Replace(from, to));

        Assert.Contains(cause, Assert.Throws<BadInputException>(() => RunFile.Load(path)).Message);
    }

    [Fact]
    public void A_run_cut_short_anywhere_is_refused() =>
        Gen.Int[0, FormatOne.TrimEnd().Length - 1]
            .Sample(
                length =>
                    Assert.Contains(
                        "damaged",
                        Assert
                            .Throws<BadInputException>(() =>
                                RunFile.Load(folder.Write("run.json", FormatOne[..length]))
                            )
                            .Message
                    ),
                seed: "0000000000001",
                threads: 1
            );

    [Fact]
    public void A_device_without_an_end_is_refused_at_its_first_byte()
    {
        Assert.SkipUnless(File.Exists("/dev/zero"), "Needs /dev/zero.");
        var before = GC.GetAllocatedBytesForCurrentThread();

        Assert.Contains("damaged", Assert.Throws<BadInputException>(() => RunFile.Load("/dev/zero")).Message);
        Assert.InRange(GC.GetAllocatedBytesForCurrentThread() - before, 0, 4 << 20);
    }

    [Fact]
    public void A_file_that_is_held_for_a_moment_is_tried_again()
    {
        var attempts = 0;

        HeldFile.Retry(Replace, HeldFile.Briefly);

        Assert.Equal(3, attempts);

        void Replace()
        {
            if (++attempts < 3)
            {
                throw attempts == 1 ? new IOException() : new UnauthorizedAccessException();
            }
        }
    }

    [Theory]
    [InlineData(ResultsCsv.Name)]
    [InlineData(RunFile.Name)]
    public void A_file_that_stays_held_is_one_warning_loses_nothing_and_is_written_at_the_end(string name)
    {
        var whole = RunFile.Load(folder.Write("whole.json", FormatOne));
        using var target = RunFolder.Create(folder["run"]);
        var warnings = new List<string>();
        target.Warn = warnings.Add;
        target.Update(whole with { Results = [] });

        using (new FileHolder(target[name]))
        {
            target.Append(new JournalEntry(whole.Results, []), whole);
            target.Flush(whole);

            Assert.Contains(name, Assert.Single(warnings));
            Assert.Equal(2, RunFile.Load(target.Path).Results.Count);
        }

        target.Flush(whole);

        Assert.Contains("des-cbc", File.ReadAllText(target[ResultsCsv.Name]));
        Assert.False(target.IsOutdated(name) || File.Exists(target[RunJournal.Name]));
    }

    [Fact]
    public void A_failed_write_leaves_the_old_file()
    {
        var path = folder.Write("run.json", FormatOne);
        var run = RunFile.Load(path);
        Directory.CreateDirectory(path + ".tmp");

        Assert.Contains(
            "intact",
            Assert.Throws<BadInputException>(() => RunFile.Save(run with { Results = [] }, path)).Message
        );
        Assert.Equal(FormatOne, File.ReadAllText(path));
    }

    [Fact]
    public void A_full_disk_leaves_the_old_file()
    {
        Assert.SkipUnless(File.Exists("/dev/full"), "Needs /dev/full.");
        var path = folder.Write("run.json", FormatOne);
        File.CreateSymbolicLink(path + ".tmp", "/dev/full");

        Assert.Contains(
            "disk space",
            Assert.Throws<BadInputException>(() => RunFile.Save(RunFile.Load(path), path)).Message
        );
        Assert.Equal(FormatOne, File.ReadAllText(path));
    }

    [Fact]
    public void The_table_has_the_promised_columns_and_leaves_unknown_cells_empty()
    {
        var lines = ResultsCsv
            .Format(RunFile.Load(folder.Write("run.json", FormatOne)).Results)
            .ReplaceLineEndings("\n")
            .Split('\n');

        Assert.Equal(
            [
                "algorithm,variant,operation,provider,size_bytes,threads,status,ns_per_op,ns_low,ns_high,mb_per_s,alloc_bytes,joules_per_op,joules_low,joules_high,gross_joules_per_op,net_watts,mb_per_j,energy_basis,energy_boundary,notes,ns_mean,metered_ns_per_op"
                    + ",family,security_bits,nist_category,security_mark,key_bytes,public_key_bytes,signature_bytes"
                    + ",ciphertext_bytes,digest_bytes,tag_bytes,state_bytes,launches,covers_next_run"
                    + ",estimated_cycles_per_op,estimated_cycles_per_byte",
                "des-cbc,setup=included,encrypt,bc,1000,2,ok,2000,1900,2100,500,48,1E-05,9E-06,1.1E-05,1.8E-05,5,100,measured,battery,\"broken: a 56-bit key, \"\"too short\"\"\",2000,"
                    + ",block-cipher,56,,broken,8,,,,,,,1,false,,",
                "rsa-2048,,sign,system,,1,unavailable,,,,,,,,,,,,,,,,,signature,112,,,,,,,,,,,,,",
                "",
            ],
            lines
        );
    }

    [Fact]
    public void A_formula_stays_text_in_the_table()
    {
        var result = RunFile.Load(folder.Write("run.json", FormatOne)).Results[1];

        Assert.Contains(
            "rsa-2048,'=1+1,",
            ResultsCsv.Format([result with { Case = result.Case with { Variant = "=1+1" } }])
        );
    }

    [Fact]
    public void A_folder_has_one_writer_and_one_run()
    {
        using (var first = RunFolder.Create(folder.Path))
        {
            Assert.Contains("Another", Assert.Throws<BadInputException>(() => RunFolder.Open(folder.Path)).Message);
            folder.Write("run.json", FormatOne);
        }

        Assert.Contains(
            "never overwritten",
            Assert.Throws<BadInputException>(() => RunFolder.Create(folder.Path)).Message
        );
    }
}
