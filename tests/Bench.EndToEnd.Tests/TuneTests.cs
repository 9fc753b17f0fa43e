using System.Text.Json.Nodes;

namespace Bench.EndToEnd.Tests;

public sealed class TuneTests
{
    [Fact]
    public void The_costs_found_keep_the_limits_and_can_be_planned()
    {
        var tune = Cli.Run("tune", "scrypt", "--provider", "sodium", "--budget", "100ms", "--memory", "1MiB", "--json");

        Assert.Equal(0, tune.ExitCode);
        var found = Assert.Single(JsonNode.Parse(tune.Output)!["results"]!.AsArray())!;
        Assert.InRange((double)found["seconds"]!, 0, 0.1);
        Assert.InRange((int)found["memory_bytes"]!, 1, 1 << 20);
        var variant = (string)found["variant"]!;
        var plan = Cli.Run("run", "scrypt", "--variant", variant, "--energy", "none", "--dry-run");
        Assert.Contains($"scrypt {variant} derive sodium", plan.Output);
    }

    [Theory]
    [InlineData("no cost to tune", "sha256")]
    [InlineData("500ms", "--budget", "500")]
    [InlineData("256MiB", "--memory", "64")]
    public void Bad_input_is_refused_with_the_cure(string advice, params string[] arguments)
    {
        var tune = Cli.Run(["tune", .. arguments]);

        Assert.Equal(2, tune.ExitCode);
        Assert.Contains(advice, tune.Error);
    }
}
