using System.Globalization;
using System.Text;
using Bench.Core.Primitives;

namespace Bench.App.Reports.Paper;

/// <summary>Any text as LaTeX that pdfLaTeX sets with its default fonts, and that runs no command.</summary>
internal static class LatexText
{
    private const string AccentedLetters = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ";

    public static string Escape(string text) =>
        string.Concat(PlainText.Printable(text).EnumerateRunes().Select(Escape))
            .Replace("--", "-{}-", StringComparison.Ordinal);

    private static string Escape(Rune letter) =>
        letter.Value switch
        {
            '#' or '%' or '&' or '_' or '{' or '}' => $@"\{letter}",
            '$' => @"$\$$",
            '\\' => @"$\backslash$",
            '<' or '>' or '|' => $"${letter}$",
            '^' or '~' => $@"\{letter}{{}}",

            // After the end of a row, these would be read as its options.
            '[' or ']' or '*' or '`' => $"{{{letter}}}",
            '"' => @"\texttt{""}",
            'µ' or 'μ' => @"$\mu$",
            '±' => @"$\pm$",
            '×' => @"$\times$",
            '÷' => @"$\div$",
            '·' => @"$\cdot$",
            '°' => @"$^\circ$",
            '†' => @"$\dagger$",
            '≤' => @"$\leq$",
            '≥' => @"$\geq$",
            '≈' => @"$\approx$",
            '→' => @"$\rightarrow$",
            '−' => "$-$",
            '²' => "$^2$",
            '–' => @"\textendash{}",
            '—' => @"\textemdash{}",
            '…' => @"\dots{}",
            '“' => "``",
            '”' => "''",
            '‘' => "`",
            '’' => "'",
            '\u00A0' => "~",
            _ when letter.IsAscii || AccentedLetters.Contains(letter.ToString(), StringComparison.Ordinal) =>
                letter.ToString(),
            var other => string.Create(CultureInfo.InvariantCulture, $"(U+{other:X4})"),
        };
}
