using System.Text;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Models.Input;

/// <summary>
/// What the user set, by option name, on the command line or in a workload file. A fault is reported where it was
/// written.
/// </summary>
internal sealed class ModelSettings
{
    private readonly Dictionary<string, (string Text, string Where, bool PointMayGroup)> values = [];

    /// <summary>Of the text files that the settings name; UTF-8 if null.</summary>
    public Encoding? FileEncoding { get; init; }

    public IEnumerable<string> Names => values.Keys;

    public void Set(string name, string text, string? where = null, bool pointMayGroup = false) =>
        values[name] = (text.Trim(), where ?? $"--{name}", pointMayGroup);

    public bool Has(string name) => values.ContainsKey(name);

    public string? Text(string name) =>
        !values.TryGetValue(name, out var entry) ? null
        : entry.Text.Length > 0 ? entry.Text
        : throw new BadInputException($"{entry.Where} has no value. Write one, or leave it out.");

    public double? Number(string name, QuantityParser parser) =>
        values.TryGetValue(name, out var entry) ? parser.Parse(entry.Text, entry.Where, entry.PointMayGroup) : null;

    /// <summary>Null where it is not set, and otherwise at least one.</summary>
    public string[]? List(string name) =>
        Text(name)?.Split(',', StringSplitOptions.TrimEntries) switch
        {
            { Length: > 32 } => throw new BadInputException(
                $"{values[name].Where} has more than 32 items. Name fewer."
            ),
            { } items when items.Contains("") => throw new BadInputException(
                $"{values[name].Where} has an empty item. Remove the stray comma."
            ),
            var items => items,
        };

    public double[]? Numbers(string name, QuantityParser parser) =>
        List(name)?.Select(item => parser.Parse(item, values[name].Where)).ToArray();

    public T? Choice<T>(string name)
        where T : struct, Enum =>
        Word(name, [.. Enum.GetValues<T>().Select(value => (value.ToString().ToLowerInvariant(), value))]);

    public bool Flag(string name) =>
        Word(
            name,
            [
                ("yes", true),
                ("no", false),
                ("true", true),
                ("false", false),
                ("1", true),
                ("0", false),
                ("y", true),
                ("n", false),
                ("on", true),
                ("off", false),
            ],
            shown: 2
        ) ?? false;

    private T? Word<T>(string name, (string Word, T Value)[] words, int shown = int.MaxValue)
        where T : struct =>
        Text(name) is not { } text ? null
        : Array.Find(words, word => word.Word == Spelling.Normalise(text)) is { Word: not null } found ? found.Value
        : throw new BadInputException(
            $"{values[name].Where}: {UserTable.Quoted(text)} is not one of "
                + $"{string.Join(", ", words.Take(shown).Select(word => word.Word))}."
        );
}
