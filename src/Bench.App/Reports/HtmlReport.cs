using System.Globalization;
using System.Text.Encodings.Web;
using System.Text.Unicode;
using Bench.App.Output.Charts;
using Bench.App.Reports.Page;
using Fluid;

namespace Bench.App.Reports;

/// <summary>The report as one page that holds its own styles, script, font and plots.</summary>
internal static class HtmlReport
{
    private static readonly IFluidTemplate Template = new FluidParser().Parse(Resource("report.liquid"));

    // Liquid's own numbers are decimals, which cannot hold every double.
    private static readonly TemplateOptions Options = new TemplateOptionsBuilder()
        .AddValueConverter(value => value is double number ? number.ToString("G6", CultureInfo.InvariantCulture) : null)
        .Build();

    private static readonly string Style =
        FontFace(EmbeddedFont.Regular, 400) + FontFace(EmbeddedFont.Bold, 600) + Resource("report.css");

    public static string Render(ReportDocument document)
    {
        var context = new TemplateContext(document, Options)
            .SetValue("Page", new PageModel(document))
            .SetValue("Style", Style)
            .SetValue("Script", Resource("report.js"));
        return Template.Render(context, HtmlEncoder.Create(UnicodeRanges.All));
    }

    private static string FontFace(EmbeddedFont font, int weight) =>
        $"@font-face {{ font-family: \"Report Sans\"; font-weight: {weight}; "
        + $"src: url(data:font/ttf;base64,{Convert.ToBase64String(font.File.Span)}); }}\n";

    private static string Resource(string name)
    {
        using var reader = new StreamReader(
            typeof(HtmlReport).Assembly.GetManifestResourceStream($"Templates/{name}")!
        );
        return reader.ReadToEnd();
    }
}
