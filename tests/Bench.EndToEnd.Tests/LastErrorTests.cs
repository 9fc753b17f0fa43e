namespace Bench.EndToEnd.Tests;

/// <summary>What once ended in a stack trace.</summary>
public sealed class LastErrorTests
{
    [Theory]
    [InlineData("RUN is empty", "attach", "", "x.csv")]
    [InlineData("--plot is empty", "trace", "m.csv", "--plot", "")]
    [InlineData("--replay is empty", "doctor", "--replay", " ")]
    [InlineData("may mean 1000 or 1.", "run", "md5", "--window", "1,000")]
    [InlineData("Write watts=4500 or watts=4.500", "run", "md5", "--energy", "assume,watts=4,500")]
    [InlineData("needs 1024 GiB", "run", "md5", "--threads", "1024", "--size", "1GiB", "--dry-run")]
    public void Bad_input_is_refused_at_once(string cause, params string[] arguments)
    {
        var run = Cli.Run(arguments);

        Assert.Equal((2, ""), (run.ExitCode, run.Output));
        Assert.Contains(cause, run.Error);
    }

    [Theory]
    [InlineData("2>/dev/full")]
    [InlineData("2>&-")]
    public void Standard_error_that_takes_nothing_changes_no_result(string redirection)
    {
        var run = InShell($"\"$0\" run md5 --size 1,5KiB --energy none --dry-run {redirection}");

        Assert.Equal(0, run.ExitCode);
        Assert.Contains("md5", run.Output);
    }

    [Fact]
    public void A_limit_on_the_size_of_files_is_named()
    {
        using var folder = new TempFolder();

        // With its write protection on, .NET 8 cannot start under such a limit at all.
        var run = InShell(
            $"ulimit -f 1; DOTNET_EnableWriteXorExecute=0 \"$0\" run md5 --energy none --out '{folder.Path}'"
        );

        Assert.Equal(2, run.ExitCode);
        Assert.Contains("ulimit -f", run.Error);
    }

    private static Finished InShell(string script)
    {
        Assert.SkipUnless(OperatingSystem.IsLinux(), "Needs a shell and /dev/full.");
        return ChildProcess.Run("sh", "-c", script, Cli.Program);
    }
}
