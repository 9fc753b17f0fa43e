using System.Globalization;
using Bench.App.Import.Traces.Text;
using Bench.Core.Primitives;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Channels;

/// <summary>Finds the column that the user names, and lists columns so that they can be named.</summary>
internal static class ColumnLookup
{
    public const string EncodingHint =
        "Some letters could not be decoded. Name the file's encoding, as in --encoding windows-1252.";

    private const int MaxListed = 60;

    /// <summary>
    /// The columns with this whole heading or number (<c>#3</c>); failing that, the one with a unit after it; failing
    /// that, those with it as a part, measurements before others.
    /// </summary>
    public static List<TraceColumn> Matching(IReadOnlyList<TraceColumn> columns, string name)
    {
        if (Exactly(columns, name) is { Count: > 0 } whole)
        {
            return whole;
        }

        var withUnit = $"{Key(name)}(";
        if (
            columns.Where(column => Key(column.Heading).StartsWith(withUnit, StringComparison.Ordinal)).ToList()
            is [var only]
        )
        {
            return [only];
        }

        var parts = columns.Where(column => Key(column.Heading).Contains(Key(name), StringComparison.Ordinal)).ToList();
        return parts.FindAll(column => column.Quantity is not (null or Quantity.Time)) is { Count: > 0 } measured
            ? measured
            : parts;
    }

    public static List<TraceColumn> Exactly(IReadOnlyList<TraceColumn> columns, string name) =>
        name is ['#', .. var digits] && int.TryParse(digits, CultureInfo.InvariantCulture, out var number)
            ? [.. columns.Where(column => column.Index == number - 1)]
            : [.. columns.Where(column => Key(column.Heading) == Key(name))];

    public static TraceColumn One(IReadOnlyList<TraceColumn> columns, string name, string option) =>
        Matching(columns, name) switch
        {
            [var only] => only,
            [] => throw NotFoundError(columns, name, option),
            var several => throw AmbiguousError(several, option),
        };

    public static BadInputException NotFoundError(IEnumerable<TraceColumn> columns, string name, string option) =>
        new($"No column is called '{CellText.Normalize(name)}'. Give {option} one of:{List(columns)}");

    public static BadInputException AmbiguousError(IEnumerable<TraceColumn> columns, string option) =>
        new(
            "Several columns could be meant. "
                + $"Give {option} a heading, a part that only one has, or its number as '#N':{List(columns)}"
        );

    public static string List(IEnumerable<TraceColumn> columns)
    {
        var lines = columns
            .Select(column =>
                $"{Environment.NewLine}  #{column.Index + 1}  {column.Heading[..Math.Min(column.Heading.Length, 120)]}"
            )
            .ToList();
        var list = string.Concat(lines.Take(MaxListed));
        if (lines.Count > MaxListed)
        {
            list += $"{Environment.NewLine}  and {lines.Count - MaxListed} more";
        }

        if (list.Contains('\uFFFD', StringComparison.Ordinal))
        {
            list += $"{Environment.NewLine}{EncodingHint}";
        }

        return list;
    }

    private static string Key(string text) =>
        string.Concat(CellText.Normalize(text.ToLowerInvariant()).Where(letter => letter is not (' ' or '_')))
            .Replace('µ', 'u')
            .Replace('\uFFFD', 'u');
}
