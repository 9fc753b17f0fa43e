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
