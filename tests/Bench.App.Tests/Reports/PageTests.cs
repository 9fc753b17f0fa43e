using System.Collections;
using Bench.App.Reports;
using Microsoft.Playwright;

namespace Bench.App.Tests.Reports;

/// <summary>The page in a real browser, offline, and on Linux with no installed font.</summary>
public sealed class PageTests(PageTests.Browser browser) : IClassFixture<PageTests.Browser>
{
    [Fact]
    public async Task It_asks_for_nothing_and_runs_no_label()
    {
        var (page, events) = await browser.Open(width: 1280);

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
        await page.EvaluateAsync("document.querySelectorAll('details').forEach(part => part.open = true)");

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
                [...document.querySelectorAll("svg")].filter(svg => svg.checkVisibility()).flatMap(svg => {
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
        await page.Locator("#family-hash > summary").ClickAsync();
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

    [Fact]
    public async Task The_first_screen_holds_the_device_the_overview_and_at_most_five_findings()
    {
        var (page, _) = await browser.Open(width: 1366, Browser.Large);

        var opening = await page.Locator(".opening").BoundingBoxAsync();
        Assert.InRange(opening!.Y + opening.Height, 400, 768);
        Assert.Contains("Made-up Laptop 13", await page.Locator("h1").TextContentAsync());
        Assert.InRange(await page.Locator(".headlines li").CountAsync(), 3, 5);
        Assert.Matches("MB/s.*MB/J", (await page.Locator("svg:visible").TextContentAsync())!.ReplaceLineEndings(""));
        Assert.Equal(0, await page.Locator("table:visible").CountAsync());
    }

    [Fact]
    public async Task Search_and_filters_work_from_the_keyboard_and_a_case_opens_its_launches()
    {
        var (page, _) = await browser.Open(width: 375, Browser.Large);
        var names = page.Locator("td summary:visible");

        await page.GetByRole(AriaRole.Searchbox).PressSequentiallyAsync("aes128 16 kib decrypt");
        await AssertShown("AES-128-ECB broken", "AES-128-CBC", "AES-128-GCM");
        await Press("Tab", "ArrowDown");
        await AssertShown("AES-128-ECB broken", "AES-128-CBC");
        await Press("Tab", "ArrowDown", "Tab", "Space");
        await AssertShown("AES-128-CBC");
        Assert.All(await page.Locator("tbody tr:visible").AllInnerTextsAsync(), row => Assert.Contains("Bouncy", row));

        Assert.Equal(0, await page.Locator(".launches:visible").CountAsync());
        await names.First.PressAsync("Enter");
        Assert.Contains("1 launch", await page.Locator(".launches:visible").TextContentAsync());

        await page.GetByRole(AriaRole.Searchbox).FillAsync("no such thing");
        Assert.StartsWith("0 of ", await page.Locator("output").TextContentAsync());

        async Task AssertShown(params string[] expected) =>
            Assert.Equal(expected, (await names.AllTextContentsAsync()).Distinct());

        async Task Press(params string[] keys)
        {
            foreach (var key in keys)
            {
                await page.Keyboard.PressAsync(key);
            }
        }
    }

    [Fact]
    public async Task Without_scripts_everything_opens_and_no_dead_filter_is_shown()
    {
        var (page, _) = await browser.Open(width: 1366, hasScripts: false);

        await page.Locator("#family-hash > summary").PressAsync("Enter");
        await page.Locator("#family-hash td summary").First.PressAsync("Enter");

        Assert.Equal(1, await page.Locator(".launches:visible").CountAsync());
        Assert.False(await page.Locator("#filters").IsVisibleAsync());
    }

    public sealed class Browser : IAsyncDisposable
    {
        public const string Large = "large.html";

        private readonly TempFolder folder = new();
        private IPlaywright? playwright;
        private IBrowser? chromium;

        /// <returns>The page, and every request and error that it caused.</returns>
        public async Task<(IPage Page, List<string> Events)> Open(
            int width,
            string name = RunReport.PageName,
            bool hasScripts = true
        )
        {
            chromium ??= await Start(
                Repository.Tool("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
            );
            var page = await chromium.NewPageAsync(
                new()
                {
                    ViewportSize = new() { Width = width, Height = 768 },
                    JavaScriptEnabled = hasScripts,
                    Offline = true,
                }
            );
            page.SetDefaultTimeout((float)TimeSpan.FromMinutes(5).TotalMilliseconds);
            var events = new List<string>();
            page.Request += (_, request) => events.Add(request.Url);
            page.Console += (_, message) => events.Add(message.Text);
            page.PageError += (_, error) => events.Add(error);
            await page.GotoAsync(new Uri(folder[name]).AbsoluteUri);
            await page.WaitForSelectorAsync(hasScripts ? ".lettered body" : "body");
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

            // Only its overview is drawn, which saves seconds.
            var large = RunReport.SourceOf(MadeUp.Metered(), folder["large"]);
            RunReport.Write([large.Figures[0]], large.Compose, folder["large"], CancellationToken.None);
            File.Move(folder[$"large/{RunReport.PageName}"], folder[Large]);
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
