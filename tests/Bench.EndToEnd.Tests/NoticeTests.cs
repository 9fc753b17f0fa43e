using System.IO.Enumeration;
using System.Text.Json.Nodes;
using System.Text.RegularExpressions;

namespace Bench.EndToEnd.Tests;

public sealed class NoticeTests
{
    [Fact]
    public void The_notices_name_every_package_that_ships()
    {
        var rows = File.ReadLines(Path.Combine(Repository.Root, "THIRD-PARTY-NOTICES.md"))
            .Where(line => line.StartsWith("| ", StringComparison.Ordinal));
        var named = rows.SelectMany(row => Regex.Matches(row.Split('|')[2], "`([^`]+)`"))
            .Select(match => match.Groups[1].Value)
            .ToList();
        var libraries = JsonNode.Parse(
            File.ReadAllText(Path.Combine(AppContext.BaseDirectory, "cryptobench.deps.json"))
        )!["libraries"]!.AsObject();
        var shipped = libraries
            .Where(library => (string?)library.Value!["type"] == "package")
            .Select(library => library.Key.Split('/')[0])
            .ToList();

        Assert.Contains("BouncyCastle.Cryptography", shipped);
        Assert.All(shipped, package =>
            Assert.Contains(named, pattern => FileSystemName.MatchesSimpleExpression(pattern, package))
        );
    }
}
