using System.Collections;
using Bench.App.Reports;
using Microsoft.Playwright;

namespace Bench.App.Tests.Reports;

/// <summary>The page in a real browser, offline, and on Linux with no installed font.</summary>
public sealed class PageTests(PageTests.Browser browser) : IClassFixture<PageTests.Browser>
{
    [Fact]
    public async Task It_opens_with_the_findings_asks_for_nothing_and_runs_no_label()
    {
        var (page, events) = await browser.Open(width: 1280);

        Assert.Equal(["Findings", "Device", "Conditions"], (await page.Locator("h2").AllTextContentsAsync()).Take(3));
        Assert.Contains("<script>window.hit=1</script>|[red]*x*&amp;", await page.Locator("h1").TextContentAsync());
        Assert.False(await page.EvaluateAsync<bool>("'hit' in window"));
        Assert.Equal(1, await page.Locator("script").CountAsync());
        Assert.Equal(
            0,
            await page.EvaluateAsync<int>(
                "[...document.links].filter(link => !document.getElementById(link.hash.slice(1))).length"
            )
        );
        Assert.EndsWith("report.html", Assert.Single(events));
    }

    [Theory]
    [InlineData(1280)]
    [InlineData(375)]
    public async Task Its_own_font_sets_the_plots_with_no_label_clipped_or_overlapping_and_the_page_fits(int width)
    {
        var (page, _) = await browser.Open(width);

        Assert.Equal(
            ["loaded", "loaded"],
            await page.EvaluateAsync<string[]>(
                "document.fonts.ready.then(fonts => [...fonts].map(font => font.status))"
            )
        );
        Assert.True(await page.Locator("svg text").CountAsync() > 200);
        Assert.Empty(
            await page.EvaluateAsync<string[]>(
                """
                [...document.querySelectorAll("svg")].flatMap(svg => {
                  const edge = svg.getBoundingClientRect();
                  const texts = [...svg.querySelectorAll("text")].map(text => ({ words: text.textContent, box: text.getBoundingClientRect() }));
                  const overlap = (a, b) => Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) > 2;
                  return texts
                    .filter(({ box }, i) => box.width < 1 || box.left < edge.left || box.right > edge.right || texts.slice(i + 1).some(other => overlap(box, other.box)))
                    .map(text => text.words);
                })
                """
            )
        );
        Assert.Equal(
            0,
            await page.EvaluateAsync<int>("document.documentElement.scrollWidth - document.documentElement.clientWidth")
        );
    }

    [Fact]
    public async Task Tables_sort_by_value_with_mouse_and_keyboard_and_keep_empty_cells_last()
    {
        var (page, _) = await browser.Open(width: 1280);
        var table = page.Locator("#family-hash table").First;

        await table.GetByRole(AriaRole.Button, new() { Name = "Time/op" }).ClickAsync();
        Assert.Equal(
            ["95.9 ns", "231 ns", "260 ns", "402 ns", "627 ns", "700 ns", "900 ns", "1.09 µs", "1.90 µs", "4.00 µs"],
            await Sorted("ascending")
        );

        await table.GetByRole(AriaRole.Button, new() { Name = "MB/J battery" }).FocusAsync();
        await page.Keyboard.PressAsync("Enter");
        Assert.Equal(["180", "193", "206", "230", "488", "523", "560", "625", "", ""], await Sorted("ascending"));
        await page.Keyboard.PressAsync("Space");
        Assert.Equal(["625", "560", "523", "488", "230", "206", "193", "180", "", ""], await Sorted("descending"));

        Task<string[]> Sorted(string direction) =>
            table
                .Locator($"th[aria-sort={direction}]")
                .EvaluateAsync<string[]>(
                    "heading => [...heading.closest('table').tBodies[0].rows].map(row => row.cells[heading.cellIndex].textContent)"
                );
    }

    public sealed class Browser : IAsyncDisposable
    {
        private readonly TempFolder folder = new();
        private IPlaywright? playwright;
        private IBrowser? chromium;

        /// <returns>The page, and every request and error that it caused.</returns>
        public async Task<(IPage Page, List<string> Events)> Open(int width)
        {
            chromium ??= await Start(
                Repository.Tool("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
            );
            var page = await chromium.NewPageAsync(
                new()
                {
                    ViewportSize = new() { Width = width, Height = 800 },
                    Offline = true,
                }
            );
            page.SetDefaultTimeout((float)TimeSpan.FromMinutes(5).TotalMilliseconds);
            var events = new List<string>();
            page.Request += (_, request) => events.Add(request.Url);
            page.Console += (_, message) => events.Add(message.Text);
            page.PageError += (_, error) => events.Add(error);
            await page.GotoAsync(new Uri(folder[RunReport.PageName]).AbsoluteUri);
            await page.WaitForSelectorAsync(".lettered body");
            return (page, events);
        }

        public async ValueTask DisposeAsync()
        {
            if (chromium is not null)
            {
                await chromium.DisposeAsync();
            }

            playwright?.Dispose();
            folder.Dispose();
        }

        private async Task<IBrowser> Start(string program)
        {
            var run = MadeUp.Awkward();
            MadeUp.Save(run, folder.Path);
            RunReport.Write(run, folder.Path, folder.Path);
            playwright = await Playwright.CreateAsync();
            var environment = Environment
                .GetEnvironmentVariables()
                .Cast<DictionaryEntry>()
                .ToDictionary(entry => (string)entry.Key, entry => (string)entry.Value!);
            environment["FONTCONFIG_FILE"] = folder.Write("fonts.conf", "<fontconfig/>");
            return await playwright.Chromium.LaunchAsync(new() { ExecutablePath = program, Env = environment });
        }
    }
}
