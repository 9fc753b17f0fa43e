using System.Text.RegularExpressions;

namespace Bench.EndToEnd.Tests;

public sealed class ManualTests
{
    private static readonly string Readme = Path.Combine(Repository.Root, "README.md");
    private static readonly string[] Pages = Directory.GetFiles(Path.Combine(Repository.Root, "docs"), "*.md");

    [Fact]
    public void The_README_leads_to_every_page() => Assert.Empty(Pages.Except(Links(Readme).Select(link => link.File)));

    [Fact]
    public void Every_link_has_its_file_and_its_heading() => Assert.All(Pages.Append(Readme).SelectMany(Links), link =>
        {
            Assert.True(File.Exists(link.File));
            Assert.True(link.Anchor.Length == 0 || Anchors(link.File).Contains(link.Anchor));
        });

    private static IEnumerable<(string Page, string File, string Anchor)> Links(string page) =>
        from link in Regex.Matches(File.ReadAllText(page), @"\]\((?!https:)([^)#\s]*)#?([^)\s]*)\)")
        let target = link.Groups[1].Value
        select (
            page,
            target.Length == 0 ? page : Path.GetFullPath(target, Path.GetDirectoryName(page)!),
            link.Groups[2].Value
        );

    private static IEnumerable<string> Anchors(string page) =>
        File.ReadLines(page)
            .Where(line => line.StartsWith('#'))
            .Select(line =>
                Regex.Replace(line.TrimStart('#', ' ').ToLowerInvariant(), @"[^\w\- ]", "").Replace(' ', '-')
            );
}
