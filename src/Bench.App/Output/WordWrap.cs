using Bench.Core.Primitives;

namespace Bench.App.Output;

/// <summary>Breaks text into lines, for a terminal or a plot.</summary>
internal static class WordWrap
{
    /// <summary>Counts in characters. A word longer than a line stays whole, so that a path can be copied.</summary>
    /// <param name="firstPrefix">Starts the first line, as an indent or a footnote's number.</param>
    /// <param name="indent">Starts every later line.</param>
    public static IEnumerable<string> Lines(string text, int width, string firstPrefix = "", string indent = "") =>
        Lines(text, line => line.Length <= width, breakLongWords: false, firstPrefix, indent);

    public static IEnumerable<string> Lines(
        string text,
        Func<string, bool> fits,
        bool breakLongWords,
        string firstPrefix = "",
        string indent = ""
    )
    {
        var line = "";
        foreach (var word in PlainText.Printable(text).Split(' ', StringSplitOptions.RemoveEmptyEntries))
        {
            if (line.Length == 0)
            {
                line = firstPrefix + word;
            }
            else if (fits($"{line} {word}"))
            {
                line += $" {word}";
            }
            else
            {
                yield return line;
                line = indent + word;
            }

            while (breakLongWords && line.Length > 1 && !fits(line))
            {
                var length = LongestFittingPrefix(line, fits);
                yield return line[..length];
                line = line[length..];
            }
        }

        if (line.Length > 0)
        {
            yield return line;
        }
    }

    private static int LongestFittingPrefix(string line, Func<string, bool> fits) =>
        Enumerable.Range(2, line.Length - 1).TakeWhile(length => fits(line[..length])).LastOrDefault(1);
}
