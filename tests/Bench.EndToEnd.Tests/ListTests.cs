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
        Assert.Matches(
            @"(?s)== Current.*ml-kem-768[^\n]*category 3.*== Deprecated or broken.*dsa-2048 +112 +deprecated",
            output
        );
        Assert.Matches(@"\d Deprecated: FIPS 186-5", output);
    }

    [Fact]
    public void OneAlgorithmShowsItsVariantsAndWhyItIsBroken()
    {
        var output = Cli.Run("list", "RSA-1024").Output;

        Assert.Contains("Broken: 80 bits of security are within reach", output);
        Assert.Matches("bc +e=3 +keygen, sign, verify, encrypt, decrypt", output);
    }

    [Fact]
    public void JsonTellsDeprecatedFromBroken()
    {
        var algorithms = JsonNode.Parse(Cli.Run("list", "dsa-2048", "ml-dsa-87", "--json").Output)!["algorithms"]!;

        var (dsa, lattice) = (algorithms[0]!, algorithms[1]!);
        Assert.Equal(
            (false, true, false),
            ((bool)dsa["broken"]!, (bool)dsa["deprecated"]!, (bool)dsa["quantum_safe"]!)
        );
        Assert.Contains("FIPS 186-5", (string?)dsa["deprecated_because"]);
        Assert.Equal((true, 5), ((bool)lattice["quantum_safe"]!, (int)lattice["nist_category"]!));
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
