using System.Text.Json;
using Bench.Core.Analysis.Models.Input;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Advice;

/// <summary>
/// Reads a workload: the options of <c>advise</c> as lines of <c>name = value</c>, as a table of two columns, or as one
/// JSON object.
/// </summary>
internal static class WorkloadFile
{
    private static readonly string[] Separators = ["=", ":", "\t", ";", "|", ","];

    private static readonly string[] KeyHeadings = ["setting", "name", "key", "option", "parameter"];

    private static readonly Dictionary<string, string> Aliases = new()
    {
        ["messagesize"] = "size",
        ["messagespersession"] = "messages",
        ["clientauthentication"] = "client-auth",
        ["minsecurity"] = "security",
        ["leastsecurity"] = "security",
        ["securitylevel"] = "security",
    };

    /// <param name="names">The options that a file may set.</param>
    public static void ReadInto(ModelSettings settings, string path, IReadOnlyList<string> names)
    {
        var text = UserTable.ReadText(path, settings.FileEncoding);
        var entries = text.TrimStart().StartsWith('{') ? FromJson(path, text) : FromLines(path, text, NameOf);
        var seen = new HashSet<string>();
        foreach (var (where, key, value, pointMayGroup) in entries)
        {
            var name = NameOf(key)
                ?? throw new BadInputException(
                    $"{where}: {UserTable.Quoted(key)} is not a setting. Nearest: "
                        + $"{string.Join(", ", Spelling.Nearest(key[..Math.Min(key.Length, 60)], names))}. "
                        + "A comment starts with #."
                );
            if (!seen.Add(name))
            {
                throw new BadInputException($"{where} sets {name} a second time. Keep one of the two.");
            }

            settings.Set(name, value, $"{where}, {name}", pointMayGroup);
        }

        if (seen.Count == 0)
        {
            throw new BadInputException($"'{path}' sets nothing. Write one setting a line, as in: size = 1KiB");
        }

        string? NameOf(string key) =>
            names.FirstOrDefault(name => UserTable.Key(name) == UserTable.Key(key))
            ?? Aliases.GetValueOrDefault(UserTable.Key(key));
    }

    private static List<(string Where, string Key, string Value, bool PointMayGroup)> FromLines(
        string path,
        string text,
        Func<string, string?> nameOf
    )
    {
        var entries = new List<(string, string, string, bool)>();
        (string Separator, int Key, int Value)? table = null;
        foreach (var (raw, index) in text.Split('\n').Select((line, index) => (line.Trim(' '), index)))
        {
            var line = raw.Split(" #")[0];
            if (
                line.TrimStart().StartsWith('#')
                || line.StartsWith('[')
                || line.StartsWith("sep=", StringComparison.OrdinalIgnoreCase)
                || !line.Any(char.IsLetterOrDigit)
            )
            {
                continue;
            }

            var content = line.TrimStart(',', ';', '|', '\t');
            var separator = table?.Separator
                ?? Separators.Where(content.Contains).MinBy(mark => content.IndexOf(mark, StringComparison.Ordinal))
                ?? ",";
            var all = UserTable.Split(line, separator) ?? [line];
            var cells = all.Where(cell => cell.Length > 0).ToList();
            var isTitle =
                entries.Count == 0
                && cells.Count == 1
                && nameOf(cells[0]) is null
                && nameOf(cells[0].Split(' ')[0]) is null;
            if (cells.Count > 1 && Array.FindIndex(all, cell => UserTable.Key(cell) == "value") is >= 0 and var column)
            {
                // Only a table with a third column, or with its columns the other way round, needs their places.
                var key = Enumerable
                    .Range(0, all.Length)
                    .Where(place => place != column && all[place].Length > 0)
                    .MinBy(place => !KeyHeadings.Contains(UserTable.Key(all[place])));
                table = cells.Count > 2 || key > column ? (separator, key, column) : null;

                // What stood above a table's header was its title.
                entries.RemoveAll(entry => nameOf(entry.Item2) is null);
            }
            else if (!isTitle && cells.Count > 0)
            {
                var (key, value) = table is { } at
                    ? (all.ElementAtOrDefault(at.Key) ?? "", all.ElementAtOrDefault(at.Value) ?? "")
                    : (cells[0], string.Join(separator, cells.Skip(1)));
                entries.Add(($"'{path}', line {index + 1}", key, value, separator is ";" or "\t"));
            }
        }

        return entries;
    }

    private static List<(string Where, string Key, string Value, bool PointMayGroup)> FromJson(string path, string text)
    {
        try
        {
            using var document = JsonDocument.Parse(
                text,
                new JsonDocumentOptions { AllowTrailingCommas = true, CommentHandling = JsonCommentHandling.Skip }
            );
            return
            [
                .. document
                    .RootElement.EnumerateObject()
                    .Select(field => ($"'{path}'", field.Name, field.Value.ToString(), false)),
            ];
        }
        catch (Exception error) when (error is JsonException or InvalidOperationException)
        {
            throw new BadInputException(
                $"'{path}' is not valid JSON: {error.Message.TrimEnd('.')}. "
                    + "Mend it, or write one setting a line, as in: size = 1KiB",
                error
            );
        }
    }
}
