using System.Text.Json.Nodes;
using Bench.Core.Results;

namespace Bench.EndToEnd.Tests;

public sealed class RunTests : IDisposable
{
    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void A_first_call_decrypts_what_another_process_encrypted_or_says_why_there_is_none()
    {
        var plan = "run ascon-aead128 x25519 --op decrypt,agree --provider bc --size 200 --calls first --energy none";

        var run = Cli.Run([.. plan.Split(' '), "--out", folder["run"]]);

        Assert.Equal(0, run.ExitCode);
        Assert.Equal(
            [("calls=first", "ok"), ("calls=first", "unavailable")],
            RunTable.Read(folder["run"]).Select(row => (row["variant"], row["status"]))
        );
    }

    [Fact]
    public void A_run_saves_every_promised_file_and_is_never_overwritten()
    {
        string[] command =
        [
            "run",
            "DES-CBC",
            "--op",
            "encrypt",
            "--provider",
            "bc",
            "--size",
            "20,1KiB",
            "--energy",
            "none",
            "--out",
            folder["run é"],
        ];

        var run = Cli.Run(command);

        Assert.Equal(0, run.ExitCode);
        Assert.Contains("left]", run.Error);
        Assert.Contains("broken", run.Output);
        var rows = RunTable.Read(folder["run é"]);
        Assert.Equal(["20", "1024"], rows.Select(row => row["size_bytes"]));
        Assert.All(rows, row =>
        {
            Assert.Equal(
                ("ok", "0", ""),
                (row["status"], row["alloc_bytes"], row["joules_per_op"] + row["mb_per_j"] + row["energy_basis"])
            );
            Assert.InRange(row.Number("ns_per_op"), row.Number("ns_low"), row.Number("ns_high"));
            Assert.Equal(1, row.Number("size_bytes") / row.Number("ns_per_op") * 1000 / row.Number("mb_per_s"), 1e-6);
            Assert.Contains("broken", row["notes"]);
        });
        Assert.Equal([true, false], rows.Select(row => row["notes"].Contains("padded to 24")));
        Assert.All(["report.html", "report.md", "power.csv"], name =>
            Assert.True(File.Exists(folder[$"run é/{name}"]), name)
        );
        Assert.NotEmpty(Directory.GetFiles(folder["run é/plots"], "*.png"));
        var benchmarks = JsonNode.Parse(File.ReadAllText(folder["run é/bdn/cryptobench-report-full-compressed.json"]))![
            "Benchmarks"
        ]!.AsArray();
        Assert.All(benchmarks.Zip(rows), pair =>
            Assert.Equal(1, MeanOfAllCalls(pair.First!) / pair.Second.Number("ns_mean"), 1e-3)
        );
        Assert.Equal(2, benchmarks.Count);

        var saved = File.ReadAllText(folder["run é/run.json"]);
        Assert.DoesNotContain(folder.Path, saved);
        var invocation = RunFile.Load(folder["run é"]).Invocation!;
        Assert.Equal([.. command[..^1], "…"], invocation.CommandLine);
        Assert.Equal("0", invocation.RuntimeSettings["DOTNET_gcConcurrent"]);
        var again = Cli.Run(command);
        Assert.Equal(2, again.ExitCode);
        Assert.Contains("never overwritten", again.Error);
        Assert.Equal(saved, File.ReadAllText(folder["run é/run.json"]));

        static double MeanOfAllCalls(JsonNode benchmark)
        {
            var actual = benchmark["Measurements"]!.AsArray().Where(one => (string?)one!["IterationStage"] == "Actual");
            return actual.Sum(one => (double)one!["Nanoseconds"]!) / actual.Sum(one => (double)one!["Operations"]!);
        }
    }

    [Fact]
    public void Normal_effort_takes_several_workers_and_threads_count_every_call()
    {
        Assert.Equal(
            0,
            Cli.Run(
                "run",
                "sha256",
                "--provider",
                "bc",
                "--size",
                "64",
                "--threads",
                "2",
                "--effort",
                "normal",
                "--energy",
                "none",
                "--out",
                folder.Path
            ).ExitCode
        );

        var launches = Assert.Single(RunFile.Load(folder.Path).Results).Time!.Launches;
        Assert.InRange(launches.Count, 5, 10);
        Assert.All(launches, launch => Assert.Equal(0, launch.OperationsPerIteration % 2));
    }

    [Fact]
    public void What_the_device_lacks_is_unavailable_and_no_failure()
    {
        var run = Cli.Run(
            "run",
            "aes-128-ecb",
            "--provider",
            "builtin",
            "--op",
            "encrypt",
            "--size",
            "64",
            "--no-intrinsics",
            "--energy",
            "none",
            "--out",
            folder.Path
        );

        var row = Assert.Single(RunTable.Read(folder.Path));
        Assert.Equal((0, "unavailable", ""), (run.ExitCode, row["status"], row["ns_per_op"]));
        Assert.Contains("instructions", row["notes"]);
    }

    [Fact]
    public void A_dry_run_prints_the_plan_and_writes_nothing()
    {
        var run = Cli.Run("run", "md5", "--provider", "bc", "--size", "1KiB,2KiB", "--dry-run", "--out", folder["run"]);

        Assert.Equal(0, run.ExitCode);
        Assert.Contains("md5 hash bc 2 KiB  [broken]", run.Output);
        Assert.Matches(@"2 cases at effort quick: about \d+", run.Output);
        Assert.False(Path.Exists(folder["run"]));
    }

    [Fact]
    public void A_handshake_means_that_of_each_side() =>
        Assert.Matches(
            "(?s)client-handshake.*server-handshake.*4 cases",
            Cli.Run("run", "tls13-x25519-ecdsa-chacha20", "--op", "handshake", "--dry-run").Output
        );

    [Theory]
    [InlineData("Nearest: sha256", "sha265")]
    [InlineData("Nearest: encrypt", "aes", "--op", "encrpyt")]
    [InlineData("Nearest: system", "md5", "--provider", "sytem")]
    [InlineData("Nearest: --size", "md5", "--sizes", "4")]
    [InlineData("limit of 1 GiB", "md5", "--size", "2GiB")]
    [InlineData("quick, normal, thorough", "md5", "--effort", "hard")]
    [InlineData("--seed takes", "md5", "--seed", "lucky")]
    [InlineData("--threads takes", "md5", "--threads", "0")]
    [InlineData("--window takes seconds", "md5", "--window", "NaN")]
    [InlineData("battery", "md5", "--energy", "batery")]
    [InlineData("assume,watts=", "md5", "--energy", "assume")]
    [InlineData("no saved run", "--resume")]
    public void Bad_usage_names_the_cure_and_leaves_nothing(string cure, params string[] arguments)
    {
        var run = Cli.Run(["run", .. arguments, "--out", folder["run"]]);

        Assert.Equal(2, run.ExitCode);
        Assert.Contains(cure, run.Error);
        Assert.DoesNotContain("   at ", run.Error);
        Assert.False(Path.Exists(folder["run"]));
    }

    [Fact]
    public void An_unwritable_folder_is_refused_before_any_timing()
    {
        var run = Cli.Run("run", "md5", "--energy", "none", "--out", Path.Combine(folder.Write("file", ""), "run"));

        Assert.Equal(2, run.ExitCode);
        Assert.Contains("--out", run.Error);
        Assert.DoesNotContain("left]", run.Error);
    }
}
