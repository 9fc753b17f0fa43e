namespace Bench.EndToEnd.Tests;

public sealed class ConsoleTests : IDisposable
{
    private static readonly string SavedRun = Path.Combine(
        Repository.Root,
        "tests",
        "Bench.Core.Tests",
        "Results",
        "format-1.json"
    );

    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Theory]
    [InlineData("", "", true)]
    [InlineData("1", "", false)]
    [InlineData("", "| cat", false)]
    public void Only_a_terminal_without_NO_COLOR_gets_styles(string noColor, string redirection, bool isStyled)
    {
        Assert.SkipUnless(OperatingSystem.IsLinux(), "Makes its terminal with util-linux's script.");
        File.Copy(SavedRun, folder["run.json"]);
        var environment = new Dictionary<string, string>
        {
            ["NO_COLOR"] = noColor,
            ["TERM"] = "xterm",
            ["SHELL"] = "/bin/sh",
            ["PROGRAM"] = Cli.Program,
        };

        using var terminal = new ChildProcess(
            Repository.Tool("script"),
            ["-qec", $"stty cols 120 rows 40; \"$PROGRAM\" report . {redirection}", "/dev/null"],
            environment,
            folder.Path
        );
        var shown = terminal.Wait();

        Assert.True(shown.ExitCode == 0, shown.Output);
        Assert.Contains('±', shown.Output);
        Assert.Equal(isStyled, System.Text.RegularExpressions.Regex.IsMatch(shown.Output, "\u001b\\[[0-9;]*m"));
    }
}
