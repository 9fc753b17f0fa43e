using System.Text.Json.Nodes;

namespace Bench.EndToEnd.Tests;

public class ListTests
{
    [Fact]
    public void TheWholeCatalogueFoldsItsModesAndMarksWhatIsUnsafe()
    {
        var output = Cli.Run("list").Output;

        Assert.Matches(@"aes-128-MODE +128 +broken in ecb", output);
        Assert.DoesNotContain("aes-128-ofb16", output);
        Assert.Matches("ssc2 +broken, unverified", output);
        Assert.Matches(@"ml-dsa-65 +192 +4032 +1952 +3309", output);
        Assert.Contains("mcl-wasm:", output);
    }

    [Fact]
    public void OneAlgorithmShowsItsVariantsAndWhyItIsBroken()
    {
        var output = Cli.Run("list", "RSA-1024").Output;

        Assert.Contains("Broken: 80 bits of security are within reach", output);
        Assert.Matches("bc +e=3 +keygen, sign, verify, encrypt, decrypt", output);
    }

    [Fact]
    public void JsonSaysWhyAProviderCannotRun()
    {
        using var folder = new TempFolder();
        var json = JsonNode.Parse(
            Cli.Run("list", "bn254", "--json", "--mcl", folder.Write("libmcl.so", "not a library")).Output
        )!;

        var native = json["algorithms"]!.AsArray().Single()!["implementations"]!
            .AsArray()
            .Single(one => (string?)one!["provider"] == "mcl")!;
        Assert.False((bool)native["available"]!);
        Assert.Contains("libmcl.so", (string?)native["unavailable_because"]);
        Assert.Equal((string?)native["unavailable_because"], (string?)json["mcl"]!["mcl"]);
    }

    [Fact]
    public void AnUnknownNameGetsTheNearest()
    {
        var finished = Cli.Run("list", "sah256");

        Assert.Equal(2, finished.ExitCode);
        Assert.Contains("Nearest: sha256", finished.Error);
    }
}
