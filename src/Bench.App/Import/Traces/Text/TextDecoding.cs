using System.Text;
using System.Text.Unicode;

namespace Bench.App.Import.Traces.Text;

/// <summary>Turns a file's bytes into text. Digits and separators are ASCII in every code page, so only names are ever decoded.</summary>
internal static class TextDecoding
{
    private static readonly Lazy<Encoding> Western = new(() => CodePage(1252));

    // A code page is believed when it spells a word for time, power, current or voltage.
    private static readonly Lazy<(Encoding Encoding, string[] Words)[]> Others = new(() =>
        [
            (CodePage(1251), ["ремя", "ощност", "апряжен", "Ток", "Вт"]),
            (CodePage(936), ["时间", "功率", "功耗", "电流", "电压", "μA", "μW"]),
            (CodePage(932), ["時間", "時刻", "電力", "電流", "電圧", "μA", "μW"]),
            (CodePage(950), ["時間", "功率", "功耗", "電流", "電壓"]),
            (CodePage(949), ["시간", "전력", "전류", "전압"]),
        ]
    );

    /// <summary>Skips a byte-order mark, and turns UTF-16 and UTF-32 into UTF-8.</summary>
    public static Stream AsBytesOfText(Stream file, ReadOnlySpan<byte> start)
    {
        (var wide, file.Position) = start switch
        {
            [0xEF, 0xBB, 0xBF, ..] => (null, 3),
            [0xFF, 0xFE, 0, 0, ..] => (Encoding.UTF32, 4),
            [0xFF, 0xFE, ..] => (Encoding.Unicode, 2),
            [0xFE, 0xFF, ..] => (Encoding.BigEndianUnicode, 2),
            [> 0, 0, > 0, 0, ..] => (Encoding.Unicode, 0),
            [0, > 0, 0, > 0, ..] => (Encoding.BigEndianUnicode, 0),
            _ => ((Encoding?)null, 0),
        };
        return wide is null ? file : Encoding.CreateTranscodingStream(file, wide, Encoding.UTF8);
    }

    /// <summary>Decodes, trims and folds a cell or a line.</summary>
    /// <param name="line">The line around a cell, which tells more of the code page than the cell alone.</param>
    public static string Decode(ReadOnlySpan<byte> bytes, ReadOnlySpan<byte> line = default) =>
        Fold((Utf8.IsValid(bytes) ? Encoding.UTF8 : LegacyEncoding(line.IsEmpty ? bytes : line)).GetString(bytes));

    /// <summary>Gives the plain form of full-width letters, typographic minus signs and odd spaces. No control character survives.</summary>
    public static string Fold(string text) =>
        string.Create(text.Length, text, static (folded, original) =>
            {
                for (var i = 0; i < folded.Length; i++)
                {
                    folded[i] = original[i] switch
                    {
                        >= '\uFF01' and <= '\uFF5E' and var wide => (char)(wide - 0xFEE0),
                        '\u2212' or '\u2013' => '-',
                        '\u03BC' => 'µ',
                        var letter when char.IsControl(letter) || char.IsWhiteSpace(letter) || letter == '\uFEFF' =>
                            ' ',
                        var letter => letter,
                    };
                }
            })
            .Trim();

    private static Encoding LegacyEncoding(ReadOnlySpan<byte> bytes)
    {
        bytes = bytes[..Math.Min(bytes.Length, 4096)];

        // Western text has its accents one at a time, and most lines are settled by that.
        var hasRun = false;
        for (var i = 1; i < bytes.Length && !hasRun; i++)
        {
            hasRun = bytes[i] > 0x7F && bytes[i - 1] > 0x7F;
        }

        foreach (var (encoding, words) in hasRun ? Others.Value : [])
        {
            var text = encoding.GetString(bytes);
            if (words.Any(word => text.Contains(word, StringComparison.Ordinal)))
            {
                return encoding;
            }
        }

        return Western.Value;
    }

    private static Encoding CodePage(int number) =>
        CodePagesEncodingProvider.Instance.GetEncoding(number) ?? Encoding.Latin1;
}
