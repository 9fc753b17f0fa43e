using Bench.Core.Primitives;

namespace Bench.App.Import.Traces.Text;

/// <summary>Gives one spelling to text that keyboards and spreadsheets write in several ways.</summary>
internal static class CellText
{
    /// <summary>Trims it, and gives the plain form of full-width letters, minus signs and spaces.</summary>
    public static string Normalize(ReadOnlySpan<char> text)
    {
        var letters = text.ToArray();
        for (var i = 0; i < letters.Length; i++)
        {
            letters[i] = PlainForm(letters[i]);
        }

        return PlainText.Printable(new string(letters)).Trim();
    }

    private static char PlainForm(char letter) =>
        letter switch
        {
            >= '\uFF01' and <= '\uFF5E' => (char)(letter - '\uFF01' + '!'),
            '\u2212' or '\u2013' => '-',
            '\u03BC' => 'µ',
            '\uFEFF' => ' ',
            _ => char.IsWhiteSpace(letter) ? ' ' : letter,
        };
}
