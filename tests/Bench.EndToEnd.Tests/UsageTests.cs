namespace Bench.EndToEnd.Tests;

public sealed class UsageTests
{
    [Theory]
    [InlineData("Nearest: doctor", "docter")]
    [InlineData("`cryptobench run sha256`", "sha256")]
    [InlineData("Nearest: --json", "doctor", "--jsno")]
    [InlineData("is neither", "baseline", "--energy", "assume,watts=3")]
    public void A_mistyped_command_line_gets_what_was_meant(string cure, params string[] arguments)
    {
        var run = Cli.Run(arguments);

        Assert.Equal((2, ""), (run.ExitCode, run.Output));
        Assert.Contains(cure, run.Error);
    }
}
