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
        SkipUnlessLinux();
        using (var run = Cli.Start(Command))
        {
            var worker = run.Worker();
            WaitUntil(() => RunTable.Read(folder.Path).Count > 0);
            Signal(run.Process.Id, signal);
            Assert.Equal(exitCode, run.Wait().ExitCode);
            WaitUntil(() => !IsAlive(worker));
        }

        var before = RunTable.Read(folder.Path);
        Assert.InRange(before.Count, 1, 4);
        Assert.Contains("other options", Cli.Run([.. Command, "--resume", "--effort", "normal"]).Error);

        Assert.Equal(0, Cli.Run("run", "--resume", "--out", folder.Path).ExitCode);

        var after = RunTable.Read(folder.Path);
        Assert.Equal(["ok", "ok", "ok", "ok", "ok"], after.Select(row => row["status"]));
        Assert.Equal(before, after.Take(before.Count));
        Assert.Equal(6, File.ReadAllLines(folder["bdn/cryptobench-report.csv"]).Length);
    }

    [Theory]
    [InlineData("KILL", "crashed")]
    [InlineData("STOP", "hung")]
    public void A_lost_worker_costs_one_case(string signal, string reason)
    {
        SkipUnlessLinux();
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
