using System.Text.Json;
using System.Text.Json.Nodes;

namespace Bench.EndToEnd.Tests;

public sealed class VerifyTests : IDisposable
{
    // The ChaCha20 answer is OpenSSL's.
    private const string Mixed = """
        [{"algorithm": "MD5", "input": "616263", "output": "900150983CD24FB0D6963F7D28E17F72"},
         {"algorithm": "chacha20", "key": "0000000000000000000000000000000000000000000000000000000000000000", "iv": "000000000000000000000000", "counter": 4294967295, "input": "00000000", "output": "ace4cd09"},
         {"algorithm": "md5", "input": "616263", "output": "900150983cd24fb0d6963f7d28e17f73"},
         {"algorithm": "whirlpool", "input": "", "output": "19fa"}]
        """;

    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void EverySharedVectorPasses()
    {
        var shared = Repository.Shared("vectors");
        var (exitCode, json) = Verify("--vectors", shared);

        Assert.Equal(
            (0, SharedEntries().Count, 0, 0),
            (exitCode, Count(json, "passed"), Count(json, "failed"), Count(json, "unsupported"))
        );
        Assert.Equal(
            SharedEntries().Count(entry => (string?)entry["kind"] == "unconfirmed"),
            Count(json, "unverified")
        );
    }

    [Fact]
    public void EveryCaseInNistsFilesPasses()
    {
        var nist = Repository.Shared("vectors/nist");
        var rows = File.ReadLines(Path.Combine(nist, "expected.csv")).Skip(1).Select(line => line.Split(','));
        var (exitCode, json) = Verify("--vectors", nist);

        var passed = json["entries"]!
            .AsArray()
            .Where(entry => (string?)entry!["status"] == "passed")
            .GroupBy(entry => entry!["entry"]!.ToString().Split(',')[0]);
        Assert.Equal(
            rows.Select(row => $"{row[0]} {row[1]}").Order(),
            passed.Select(file => $"{file.Key} {file.Count()}").Order()
        );
        Assert.Equal((0, 0), (exitCode, Count(json, "unsupported")));
    }

    [Fact]
    public void TheSharedFaultsGiveTheirRightResults()
    {
        var (_, json) = Verify("--vectors", Repository.Shared("faults/vectors"));

        Assert.Equal(
            [
                "ecdsa-public-key-only.json passed",
                "gcm-12-byte-tag.json passed",
                "invalid-and-rejected.json passed",
                "invalid-but-accepted.json failed",
                "wycheproof-layout-wrong-tag.json failed",
            ],
            json["entries"]!.AsArray().Select(entry => $"{entry!["entry"]!.ToString().Split(',')[0]} {entry["status"]}")
        );
    }

    [Fact]
    public void AFileOfWhichNothingWasCheckedIsAnErrorBesideOneThatPassed()
    {
        var entries = JsonNode.Parse(Mixed)!.AsArray();
        var partly = folder.Write("partly.json", $"[{entries[0]}, {entries[3]}]");
        var nothing = folder.Write("nothing.json", $"[{entries[3]}]");

        var both = Cli.Run("verify", "--vectors", partly, nothing);

        Assert.Equal(2, both.ExitCode);
        Assert.Matches(@"Nothing in \S.*nothing\.json was checked", both.Error);
        Assert.Equal(0, Cli.Run("verify", "--vectors", partly).ExitCode);
    }

    [Fact]
    public void AWrongAnswerFailsForEveryId()
    {
        var spoiled = SharedEntries()
            .Where(entry => entry["output"]!.ToString().Length > 0)
            .DistinctBy(entry => (string?)entry["algorithm"])
            .ToList();
        foreach (var entry in spoiled)
        {
            var output = entry["output"]!.ToString();
            entry["output"] = output[..^1] + (output[^1] == '0' ? '1' : '0');
        }

        var (exitCode, json) = Verify("--vectors", folder.Write("spoiled.json", JsonSerializer.Serialize(spoiled)));

        Assert.Equal(
            (1, 0, spoiled.Count, 0),
            (exitCode, Count(json, "passed"), Count(json, "failed"), Count(json, "unsupported"))
        );
    }

    [Fact]
    public void CountsEntriesAndSaysWhichFailed()
    {
        var (exitCode, json) = Verify("--vectors", folder.Write("mixed.json", Mixed));

        Assert.Equal(
            (1, 2, 1, 1),
            (exitCode, Count(json, "passed"), Count(json, "failed"), Count(json, "unsupported"))
        );
        var failed = json["entries"]![2]!;
        Assert.Equal("mixed.json, entry 3", (string?)failed["entry"]);
        Assert.Contains("differs at byte 15", (string?)failed["reason"]);
    }

    [Fact]
    public void PatternsChooseAmongTheEntriesAlsoWithoutIntrinsics()
    {
        var (exitCode, json) = Verify(
            "stream-cipher",
            "--no-intrinsics",
            "--vectors",
            folder.Write("mixed.json", Mixed)
        );

        Assert.Equal(
            (0, 1, 3, false),
            (exitCode, Count(json, "passed"), Count(json, "skipped"), (bool)json["intrinsics"]!)
        );
    }

    [Fact]
    public void Ssc2IsNeverCalledVerified()
    {
        var finished = Cli.Run("verify", "ssc2");

        Assert.Equal(0, finished.ExitCode);
        Assert.Matches(@"(\d+) passed \(\1 of them unverified\)", finished.Output);
        Assert.DoesNotMatch(@"(?i)\bverified", finished.Output);
    }

    private static List<JsonNode> SharedEntries() =>
        [
            .. Directory
                .GetFiles(Repository.Shared("vectors"), "*.json")
                .SelectMany(file => JsonNode.Parse(File.ReadAllText(file))!.AsArray())
                .OfType<JsonNode>(),
        ];

    private static int Count(JsonNode json, string name) => (int)json[name]!;

    private static (int ExitCode, JsonNode Json) Verify(params string[] arguments)
    {
        var finished = Cli.Run(["verify", "--json", .. arguments]);
        Assert.True(finished.Output.Length > 0, finished.Error);
        return (finished.ExitCode, JsonNode.Parse(finished.Output)!);
    }
}
