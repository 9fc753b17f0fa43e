using System.Buffers;
using System.Globalization;
using System.Text.Json;
using System.Text.Json.Nodes;
using Bench.Core.Primitives;

namespace Bench.Core.Abstractions;

/// <summary>
/// One known answer: a flat JSON object of text, hex and integers. A field is judged when it is read, so notes of any
/// type may stand beside it.
/// </summary>
/// <param name="origin">The file and the entry's number, for messages.</param>
internal sealed class Vector(JsonElement fields, string origin)
{
    private static readonly SearchValues<char> HexDigits = SearchValues.Create("0123456789abcdefABCDEF");

    private Dictionary<string, JsonElement>? byNormalisedName;

    public string Origin => origin;

    public string Algorithm => GetString("algorithm");

    /// <summary>No independent source stands behind it, so passing it verifies nothing.</summary>
    public bool IsUnconfirmed => IsOfKind("unconfirmed");

    public bool IsPublished => IsOfKind("published");

    public ExpectedResult Expected =>
        (Has("result") ? GetString("result").ToLowerInvariant() : "valid") switch
        {
            "valid" => ExpectedResult.Valid,
            "invalid" => ExpectedResult.Invalid,
            "acceptable" => ExpectedResult.Acceptable,
            _ => throw FieldError("result", "must be valid, invalid or acceptable"),
        };

    /// <summary>
    /// It was translated from a test case of NIST or Wycheproof. A field that it lacks is then no mistake of the user.
    /// </summary>
    public bool IsTranslated { get; init; }

    /// <summary>Set for a test case that the reader could not translate.</summary>
    public string? UnsupportedReason { get; init; }

    /// <summary>The vectors to run in its place, for a test case with many rounds. They are made on demand.</summary>
    public IEnumerable<Vector>? Rounds { get; init; }

    public byte[] Input => GetBytes("input");

    public byte[] Output => GetBytes("output");

    public bool Has(string name) => Find(name) is not null;

    public string GetString(string name) => ReadString(name, "text in quotes").Trim();

    public int GetInt32(string name) => (int)ReadWholeNumber(name, int.MaxValue);

    /// <summary>A 32-bit word, such as a block counter.</summary>
    public uint GetUInt32(string name) => ReadWholeNumber(name, uint.MaxValue);

    /// <summary>Hex in either case, also as tools print it: after 0x, or with spaces or colons.</summary>
    public byte[] GetBytes(string name)
    {
        var text = ReadString(name, "hex in quotes").Trim();
        if (text.Length % 2 == 0 && !text.AsSpan().ContainsAnyExcept(HexDigits))
        {
            return Convert.FromHexString(text);
        }

        var start = text.StartsWith("0x", StringComparison.OrdinalIgnoreCase) ? 2 : 0;
        for (var at = start; at < text.Length; at++)
        {
            if (!char.IsAsciiHexDigit(text[at]) && !char.IsWhiteSpace(text[at]) && text[at] != ':')
            {
                throw FieldError(
                    name,
                    $"is not hex: character {at + 1} is '{PlainText.Of(text[at..(at + 1)])}'. Use only 0-9 and a-f"
                );
            }
        }

        var digits = string.Concat(text.Skip(start).Where(char.IsAsciiHexDigit));
        return digits.Length % 2 == 0
            ? Convert.FromHexString(digits)
            : throw FieldError(
                name,
                $"has an odd number of hex digits ({digits.Length}). Restore the lost digit, or put a 0 before a number"
            );
    }

    /// <summary>A copy with one field set, or left out if the bytes are null.</summary>
    public Vector With(string name, byte[]? bytes)
    {
        var copy = JsonObject.Create(fields)!;
        copy[name] = bytes is null ? null : Convert.ToHexString(bytes);
        return new(JsonSerializer.SerializeToElement(copy), origin) { IsTranslated = IsTranslated };
    }

    /// <summary>The entry as JSON.</summary>
    public override string ToString() => fields.GetRawText();

    private uint ReadWholeNumber(string name, uint most)
    {
        var field = GetRequiredField(name);
        var text = field.ValueKind == JsonValueKind.String ? GetString(name) : field.GetRawText();
        return uint.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out var number) && number <= most
            ? number
            : throw FieldError(name, $"must be a whole number from 0 to {most}. Write it as in 8");
    }

    private bool IsOfKind(string kind) =>
        Has("kind") && GetString("kind").Equals(kind, StringComparison.OrdinalIgnoreCase);

    private string ReadString(string name, string expected)
    {
        var field = GetRequiredField(name);
        try
        {
            return field.ValueKind == JsonValueKind.String
                ? field.GetString()!
                : throw FieldError(name, $"must be {expected}");
        }
        catch (InvalidOperationException)
        {
            throw FieldError(name, "holds a broken \\u escape. Remove it");
        }
    }

    private JsonElement GetRequiredField(string name) =>
        Find(name)
        ?? throw (
            IsTranslated
                ? new UnsupportedVectorException($"it needs \"{name}\", which the test case does not give")
                : new BadInputException($"{origin} has no \"{name}\". Add it to the entry.")
        );

    // The exact name wins; otherwise letter case and underscores do not matter. A null counts as left out.
    private JsonElement? Find(string name)
    {
        if (!fields.TryGetProperty(name, out var value))
        {
            byNormalisedName ??= IndexByNormalisedName();
            value = byNormalisedName.GetValueOrDefault(Spelling.Normalise(name));
        }

        return value.ValueKind is JsonValueKind.Undefined or JsonValueKind.Null ? null : value;
    }

    private Dictionary<string, JsonElement> IndexByNormalisedName()
    {
        var index = new Dictionary<string, JsonElement>();
        foreach (var field in fields.EnumerateObject())
        {
            index.TryAdd(Spelling.Normalise(field.Name), field.Value);
        }

        return index;
    }

    private BadInputException FieldError(string name, string what) => new($"{origin}: \"{name}\" {what}.");
}
