using System.Text.Json.Nodes;

namespace Bench.EndToEnd.Tests;

public sealed class ExecTests : IDisposable
{
    private readonly TempFolder folder = new();

    private static string Shell => Repository.Tool("sh");

    public void Dispose() => folder.Dispose();

    [Fact]
    public void The_program_gets_its_arguments_as_typed_and_only_the_report_is_printed()
    {
        const string Script = "echo \"$1\" >>\"$0\"; echo noise; echo noise >&2; cat; sleep 0.2";
        const string Argument = "--json $HOME; *";

        var exec = Cli.Run(
            "exec",
            "--energy",
            "none",
            "--precision",
            "50",
            "--json",
            "--",
            Shell,
            "-c",
            Script,
            folder["runs"],
            Argument
        );

        Assert.True(exec.ExitCode == 0, exec.ToString());
        var report = JsonNode.Parse(exec.Output)!.AsObject();
        Assert.Equal(Enumerable.Repeat(Argument, (int)report["runs"]! + 1), File.ReadAllLines(folder["runs"]));
        Assert.InRange((double)report["seconds"]!, 0.2, (double)report["seconds_high"]!);
        Assert.All(["joules", "joules_low", "joules_high", "boundary"], name =>
            Assert.True(report.ContainsKey(name) && report[name] is null)
        );
        Assert.Contains("No answers are checked", (string)report["warnings"]![0]!);
        Assert.DoesNotContain("noise", exec.Error);
    }

    [Fact]
    public void A_metered_program_gets_the_joules_of_one_run()
    {
        using var device = new SimulatedDevice();
        device.PublishPowercap(folder["zones"], periodSeconds: 0.02);
        const string Script = "i=0; while [ $i -lt 50000 ]; do i=$((i + 1)); done; sleep 0.1";
        using var child = Cli.Start(
            "exec",
            "--energy",
            $"rapl:{folder["zones"]}",
            "--window",
            "2",
            "--json",
            "--",
            Shell,
            "-c",
            Script
        );
        device.Watch(child.Process.Id);

        var exec = child.Wait();

        Assert.True(exec.ExitCode == 0, exec.ToString());
        var report = JsonNode.Parse(exec.Output)!;
        Assert.Equal("cpu-package", (string?)report["boundary"]);
        Assert.InRange((double)report["joules"]!, (double)report["joules_low"]!, (double)report["joules_high"]!);

        // One core draws 6 W, and the program sleeps for part of each run.
        Assert.InRange((double)report["joules"]!, 0.01, 6.3 * (double)report["seconds"]!);
    }

    [Theory]
    [InlineData("echo wrong tag >&2; exit 3", "600", "code 3.*wrong tag")]
    [InlineData("[ -e \"$0\" ] && exit 4; : >\"$0\"", "600", "code 4")]
    [InlineData("sleep 600", "0.2", "did not end within 0.2 s")]
    public void A_run_that_fails_or_hangs_gives_no_figure(string script, string timeout, string cause)
    {
        var exec = Cli.Run("exec", "--energy", "none", "--timeout", timeout, "--", Shell, "-c", script, folder["ran"]);

        Assert.Equal((1, ""), (exec.ExitCode, exec.Output));
        Assert.Matches(cause, exec.Error);
    }

    [Theory]
    [InlineData("exec", "Name a program")]
    [InlineData("exec --jsn -- sh", "no option '--jsn'")]
    [InlineData("exec --energy none -- no-such-program", "Cannot start 'no-such-program'")]
    public void Bad_usage_names_its_cause(string arguments, string cause)
    {
        var exec = Cli.Run(arguments.Split(' '));

        Assert.Equal(2, exec.ExitCode);
        Assert.Contains(cause, exec.Error);
    }
}
