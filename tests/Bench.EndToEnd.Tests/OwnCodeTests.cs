using System.Security.Cryptography;
using System.Text.Json.Nodes;
using Bench.App.Running.Workers;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Results;

namespace Bench.EndToEnd.Tests;

public sealed class OwnCodeTests : IDisposable
{
    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void Verify_blames_each_fault_on_its_provider_and_runs_no_plugin_code_itself()
    {
        var plugin = Copy("Bench.TestPlugin.dll");
        var library = Hashes();

        var verify = Cli.Run(["verify", "sha256", "--json", "--plugin", plugin, .. Natives(library, "crashes")]);

        Assert.Equal(1, verify.ExitCode);
        var report = JsonNode.Parse(verify.Output)!;
        var entry = report["entries"]![0]!;
        var reason = (string)entry["reason"]!;
        Assert.Matches("wrong: cannot read.*exits: .*crashed.*crashes: the worker crashed", reason);
        Assert.All(["bc", "right"], provider =>
        {
            Assert.Contains(provider, entry["providers"]!.AsArray().Select(name => (string?)name));
            Assert.DoesNotMatch($@"\b{provider}[:,]", reason);
        });
        Assert.Contains(report["unavailable"]!.AsArray(), one =>
            (string?)one!["reason"] == "It needs another processor"
        );
        Assert.All(File.ReadAllLines($"{plugin}.started"), process => Assert.EndsWith(Worker.Argument, process));
    }

    [Fact]
    public void Verify_waits_once_for_code_that_hangs()
    {
        using var child = new ChildProcess(
            Cli.Program,
            ["verify", "sha256", "--json", .. Natives(Hashes(), "hangs")],
            new Dictionary<string, string> { [WorkerLauncher.TimeoutVariable] = "2" }
        );
        var verify = child.Wait();

        Assert.Equal(1, verify.ExitCode);
        var entries = JsonNode.Parse(verify.Output)!["entries"]!.AsArray();
        Assert.Matches("^hangs: .*the worker hung", (string)entries[0]!["reason"]!);
        Assert.StartsWith("hangs: not run", (string)entries[^1]!["reason"]!);
    }

    [Fact]
    public void List_shows_a_new_algorithm_and_outlives_a_library_that_crashes_as_it_loads()
    {
        var library = Hashes("-DCRASH_ON_LOAD");

        var list = Cli.Run(
            "list",
            "sha256",
            "siphash",
            "--plugin",
            Copy("PluginSample.dll"),
            "--native",
            $"sha256={library}"
        );

        Assert.Equal(0, list.ExitCode);
        Assert.Contains("siphash-2-4", list.Output);
        Assert.Contains("it fails to start: the worker crashed", list.Output);
    }

    [Fact]
    public void A_file_of_the_wrong_kind_or_without_the_symbol_is_refused_before_anything_runs()
    {
        var library = Hashes();
        (string[] Options, string Message)[] mistakes =
        [
            (["--native", $"aes-128-gcm={library}"], "libhashes.so does not export crypto_aead_encrypt"),
            (["--native", $"sha256={folder.Write("notes.so", "text")}"], "notes.so cannot be loaded"),
            (["--plugin", library], "a C library needs --native"),
            (["--plugin", Copy("Bench.Plugins.dll")], "has no class marked [Implements]"),
        ];

        Assert.All(mistakes, mistake =>
        {
            var run = Cli.Run(["run", "--out", folder["run"], .. mistake.Options]);
            Assert.Equal(2, run.ExitCode);
            Assert.Contains(mistake.Message, run.Error);
        });
        Assert.False(Directory.Exists(folder["run"]));
    }

    [Fact]
    public void A_run_keeps_the_good_cases_records_no_path_and_needs_the_same_files_only_to_resume()
    {
        var (plugin, library) = (Copy("PluginSample.dll"), Hashes());
        string[] code = ["--plugin", plugin, .. Natives(library, "wrong_when_timed", "crashes_when_timed")];
        string[] resume = ["run", "--resume", "--out", folder["run"]];
        string[] cases =
        [
            "--op",
            "hash,mac",
            "--size",
            "4099",
            "--provider",
            "sample,wrong_when_timed,crashes_when_timed",
        ];

        var run = Cli.Run(["run", "--energy", "assume,watts=5", "--out", folder["run"], .. cases, .. code]);

        Assert.Equal(1, run.ExitCode);
        var rows = RunTable.Read(folder["run"]);
        Assert.Equal(3, rows.Count);
        Assert.Contains("randombytes", File.ReadAllText(folder["run/run.json"]));
        Assert.All(rows, row => Assert.Equal(row["provider"] == "sample" ? "ok" : "failed", row["status"]));
        Assert.True(rows.Single(row => row["algorithm"] == "siphash-2-4").Number("joules_per_op") > 0);
        var hash = Convert.ToHexString(SHA256.HashData(File.ReadAllBytes(plugin))).ToLowerInvariant();
        Assert.Equal(new("PluginSample.dll", hash), RunFile.Load(folder["run"]).OwnCode![0]);
        Assert.All(Directory.GetFiles(folder["run"], "*", SearchOption.AllDirectories), file =>
            Assert.DoesNotContain(Path.GetDirectoryName(library)!, File.ReadAllText(file))
        );

        AssertRefused(resume, "PluginSample.dll");
        Assert.Equal(0, Cli.Run([.. resume, .. code, "--dry-run"]).ExitCode);
        File.AppendAllText(library, "another build");
        AssertRefused([.. resume, .. code], "libhashes.so");

        Directory.Delete(folder["code"], recursive: true);
        var report = Cli.Run("report", folder["run"]);
        Assert.Equal(0, report.ExitCode);
        Assert.Contains("siphash-2-4", report.Output);
        Assert.Contains(hash, File.ReadAllText(folder["run/report.md"]));

        static void AssertRefused(string[] command, string file)
        {
            var refused = Cli.Run(command);
            Assert.Equal(2, refused.ExitCode);
            Assert.Contains(file, refused.Error);
        }
    }

    [Fact]
    public void Interleaving_loads_each_sides_own_build_and_fails_a_new_one_that_is_wrong()
    {
        var old = CLibrary.Compile("hashes.c", folder["old/libhashes.so"]);
        var now = CLibrary.Compile("hashes.c", folder["new/libhashes.so"], "-DBYTES_LEFT_OUT=1");

        var compare = Cli.Run([
            "compare",
            "--interleave",
            $"sha256={old},symbol=changes",
            $"sha256={now},symbol=changes",
            "--size",
            "4099",
            "--pairs",
            $"{CaseRatios.MinPairs}",
            "--fail-above",
            "1000",
            "--out",
            folder["runs"],
        ]);

        Assert.Equal(1, compare.ExitCode);
        var (before, after) = (RunFile.Load(folder["runs/old"]), RunFile.Load(folder["runs/new"]));
        Assert.Equal(CaseStatus.Ok, Assert.Single(before.Results).Status);
        Assert.Equal(CaseStatus.Failed, Assert.Single(after.Results).Status);
        Assert.NotEqual(before.OwnCode![0].Sha256, after.OwnCode![0].Sha256);
    }

    private static IEnumerable<string> Natives(string library, params string[] symbols) =>
        symbols.SelectMany(symbol => new[] { "--native", $"sha256={library},symbol={symbol},name={symbol}" });

    private string Hashes(params string[] options) =>
        CLibrary.Compile("hashes.c", folder["code/libhashes.so"], options);

    private string Copy(string assembly)
    {
        Directory.CreateDirectory(folder["code"]);
        File.Copy(Path.Combine(AppContext.BaseDirectory, assembly), folder[$"code/{assembly}"]);
        return folder[$"code/{assembly}"];
    }
}
