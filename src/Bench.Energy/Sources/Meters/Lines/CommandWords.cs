using System.Text;

namespace Bench.Energy.Sources.Meters.Lines;

/// <summary>
/// Splits a command line the same way on every system. Quotes group; a backslash is only a backslash; nothing is
/// expanded.
/// </summary>
internal static class CommandWords
{
    public static IReadOnlyList<string> Split(string line)
    {
        // The user's shell has often eaten the quotes round a lone path.
        if (File.Exists(line))
        {
            return [line];
        }

        List<string> words = [];
        StringBuilder? word = null;
        char? quote = null;
        foreach (var letter in line + " ")
        {
            if (letter == quote)
            {
                quote = null;
            }
            else if (quote is null && (letter == '"' || (letter == '\'' && word is null or [.., '='])))
            {
                // An apostrophe inside a word, as in O'Brien, is a letter.
                (quote, word) = (letter, word ?? new StringBuilder());
            }
            else if (quote is not null || !char.IsWhiteSpace(letter))
            {
                (word ??= new StringBuilder()).Append(letter);
            }
            else if (word is not null)
            {
                words.Add(word.ToString());
                word = null;
            }
        }

        return quote is null && words is [{ Length: > 0 }, ..]
            ? words
            : throw new EnergyInputException(
                "The command has no program, or a quote that is not closed. Write it as in command:python3 \"my meter.py\"."
            );
    }
}
