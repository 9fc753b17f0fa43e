using System.Globalization;
using System.Text.Json;
using Bench.Core.Primitives;

namespace Bench.Core.Abstractions;

/// <summary>
/// One known answer: a flat JSON object of text, hex and integers. A field is judged when it is read, so notes of any
/// type may stand beside it.
/// </summary>
/// <param name="origin">The file and the entry's number, for messages.</param>
internal sealed class Vector(JsonElement fields, string origin)
{
    public string Origin => origin;

    public string Algorithm => Text("algorithm");

    /// <summary>No independent source stands behind it, so passing it verifies nothing.</summary>
    public bool IsUnconfirmed => IsOfKind("unconfirmed");

    public bool IsPublished => IsOfKind("published");

    public byte[] Input => Bytes("input");

    public byte[] Output => Bytes("output");

    public bool Has(string name) => Find(name) is not null;

    public string Text(string name) => String(name, "text in quotes").Trim();

    public int Integer(string name) => (int)WholeNumber(name, int.MaxValue);

    /// <summary>A 32-bit word, such as a block counter.</summary>
    public uint Word(string name) => WholeNumber(name, uint.MaxValue);

    /// <summary>Hex in either case, also as tools print it: after 0x, or with spaces or colons.</summary>
    public byte[] Bytes(string name)
    {
        var text = String(name, "hex in quotes").Trim();
        if (text.Length % 2 == 0 && text.All(char.IsAsciiHexDigit))
        {
            return Convert.FromHexString(text);
        }

        var start = text.StartsWith("0x", StringComparison.OrdinalIgnoreCase) ? 2 : 0;
        for (var at = start; at < text.Length; at++)
        {
            if (!char.IsAsciiHexDigit(text[at]) && !char.IsWhiteSpace(text[at]) && text[at] != ':')
            {
                throw Mistake(
                    name,
                    $"is not hex: character {at + 1} is '{PlainText.Of(text[at..(at + 1)])}'. Use only 0-9 and a-f"
                );
            }
        }

        var digits = string.Concat(text.Skip(start).Where(char.IsAsciiHexDigit));
        return digits.Length % 2 == 0
            ? Convert.FromHexString(digits)
            : throw Mistake(
                name,
                $"has an odd number of hex digits ({digits.Length}). Restore the lost digit, or put a 0 before a number"
            );
    }

    /// <summary>The entry as JSON.</summary>
    public override string ToString() => fields.GetRawText();

    private uint WholeNumber(string name, uint most)
    {
        var field = Field(name);
        var text = field.ValueKind == JsonValueKind.String ? Text(name) : field.GetRawText();
        return uint.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out var number) && number <= most
            ? number
            : throw Mistake(name, $"must be a whole number from 0 to {most}. Write it as in 8");
    }

    private bool IsOfKind(string kind) => Has("kind") && Text("kind").Equals(kind, StringComparison.OrdinalIgnoreCase);

    private string String(string name, string expected)
    {
        var field = Field(name);
        try
        {
            return field.ValueKind == JsonValueKind.String
                ? field.GetString()!
                : throw Mistake(name, $"must be {expected}");
        }
        catch (InvalidOperationException)
        {
            throw Mistake(name, "holds a broken \\u escape. Remove it");
        }
    }

    private JsonElement Field(string name) =>
        Find(name) ?? throw new BadInputException($"{origin} has no \"{name}\". Add it to the entry.");

    // The exact name wins; otherwise letter case and underscores do not matter. A null counts as left out.
    private JsonElement? Find(string name)
    {
        if (!fields.TryGetProperty(name, out var value))
        {
            value = fields.EnumerateObject().FirstOrDefault(field => SameName(field.Name, name)).Value;
        }

        return value.ValueKind is JsonValueKind.Undefined or JsonValueKind.Null ? null : value;
    }

    private static bool SameName(string found, string wanted) =>
        Spelling.Normalise(found) == Spelling.Normalise(wanted);

    private BadInputException Mistake(string name, string what) => new($"{origin}: \"{name}\" {what}.");
}
