using Bench.Core.Results;
using static Bench.EndToEnd.Tests.RunningProgram;

namespace Bench.EndToEnd.Tests;

public sealed class InterruptionTests : IDisposable
{
    private readonly TempFolder folder = new();

    private string[] Command =>
        ["run", "sha256", "--provider", "bc", "--size", "16,32,64,128,256", "--energy", "none", "--out", folder.Path];

    public void Dispose() => folder.Dispose();

    [Theory]
    [InlineData("TERM", 130)]
    [InlineData("KILL", 137)]
    public void A_stopped_run_leaves_no_worker_and_resumes_with_the_rest(string signal, int exitCode)
    {
        SkipUnlessSupported();
        using (var run = Cli.Start(Command))
        {
            var worker = run.Worker();
            WaitUntil(() => RunTable.Read(folder.Path).Count > 0);
            Signal(run.Process.Id, signal);
            Assert.Equal(signal == "KILL" && OperatingSystem.IsWindows() ? -1 : exitCode, run.Wait().ExitCode);
            WaitUntil(() => !IsAlive(worker));
        }

        var before = RunFile.Load(folder.Path).Results;
        Assert.Contains(before, result => result.IsUnfinished && result.HasNote(Note.FewLaunches));
        Assert.Contains("other options", Cli.Run([.. Command, "--resume", "--effort", "normal"]).Error);

        Assert.Equal(0, Cli.Run("run", "--resume", "--out", folder.Path).ExitCode);

        var after = RunTable.Read(folder.Path);
        Assert.Equal(["ok", "ok", "ok", "ok", "ok"], after.Select(row => row["status"]));
        var finished = RunFile.Load(folder.Path).Results.ToDictionary(result => result.Case, result => result.Time!);
        Assert.All(finished.Values, time => Assert.True(time.CoversNextRun));
        Assert.All(before, result =>
            Assert.Equal(result.Time!.Launches[0].Nanoseconds, finished[result.Case].Launches[0].Nanoseconds)
        );
        Assert.Equal(6, File.ReadAllLines(folder["bdn/cryptobench-report.csv"]).Length);
    }

    [Fact]
    public void A_pause_longer_than_the_timeout_fails_nothing()
    {
        SkipUnlessSupported();
        using var run = new ChildProcess(
            Cli.Program,
            Command,
            new Dictionary<string, string> { ["CRYPTOBENCH_WORKER_TIMEOUT"] = "8" }
        );
        int[] stopped = [run.Worker(), run.Process.Id];

        Array.ForEach(stopped, id => Signal(id, "STOP"));
        Thread.Sleep(TimeSpan.FromSeconds(9));
        Array.ForEach(stopped, id => Signal(id, "CONT"));

        Assert.Equal(0, run.Wait().ExitCode);
        Assert.Equal(["ok", "ok", "ok", "ok", "ok"], RunTable.Read(folder.Path).Select(row => row["status"]));
    }

    [Theory]
    [InlineData("KILL", "crashed")]
    [InlineData("STOP", "hung")]
    public void A_lost_worker_costs_one_case(string signal, string reason)
    {
        SkipUnlessSupported();
        using var run = new ChildProcess(
            Cli.Program,
            Command,
            new Dictionary<string, string> { ["CRYPTOBENCH_WORKER_TIMEOUT"] = "8" }
        );
        var worker = run.Worker();

        Signal(worker, signal);

        Assert.Equal(1, run.Wait().ExitCode);
        Assert.False(IsAlive(worker));
        var rows = RunTable.Read(folder.Path);
        var lost = Assert.Single(rows, row => row["status"] != "ok");
        Assert.Equal((5, "failed", ""), (rows.Count, lost["status"], lost["ns_per_op"]));
        Assert.Contains(reason, lost["notes"]);
    }
}
