using System.Buffers.Binary;
using System.Globalization;
using System.Text.Json;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Verification.Formats;

/// <summary>The fields of one published test case, under the publisher's names, in any letter case.</summary>
/// <param name="parent">The group or section, whose fields hold for each of its cases.</param>
internal sealed class TestCase(string origin, TestCase? parent = null)
{
    private readonly Dictionary<string, string> values = new(StringComparer.OrdinalIgnoreCase);
    private readonly Dictionary<string, JsonElement> lists = [];
    private TestCase? otherHalf;

    public string Origin => origin;

    /// <summary>Its own fields, without the parent's.</summary>
    public IReadOnlyDictionary<string, string> OwnFields => values;

    private string MissingFieldAdvice =>
        Has("tgId") && otherHalf is null
            ? "; keep ACVP's prompt.json and expectedResults.json side by side, or give internalProjection.json"
            : "";

    public void Set(string name, string value) => values[name] = value;

    /// <summary>Takes a JSON object's fields. Inner ones are named as in <c>publicKey.modulus</c>.</summary>
    public TestCase With(JsonElement fields, string prefix = "")
    {
        if (fields.ValueKind != JsonValueKind.Object)
        {
            throw new BadInputException($"{origin} is not an object. Compare the file with the published one.");
        }

        try
        {
            foreach (var field in fields.EnumerateObject())
            {
                Add(prefix + field.Name, field.Value);
            }
        }
        catch (InvalidOperationException)
        {
            throw new BadInputException($"{origin} holds a broken \\u escape. Remove it.");
        }

        return this;
    }

    /// <summary>Joins ACVP's inputs and answers, which come in two files.</summary>
    public void Complete(TestCase other) => otherHalf = other;

    public string? Find(string name) =>
        values.GetValueOrDefault(name) ?? otherHalf?.values.GetValueOrDefault(name) ?? FindInGroups(name);

    public bool Has(string name) => Find(name) is not null;

    public bool HasValue(string name) => Find(name) is { Length: > 0 };

    public bool Is(string name, string value) => value.Equals(Find(name), StringComparison.OrdinalIgnoreCase);

    /// <summary>The first of the names that it has, for a field that was renamed; failing that, the first.</summary>
    public string FirstOf(params string[] names) => Array.Find(names, Has) ?? names[0];

    /// <summary>The objects in a list of its own; none if it has no such list.</summary>
    public IEnumerable<JsonElement> GetList(string name) =>
        lists.TryGetValue(name, out var list) ? list.EnumerateArray() : otherHalf?.GetList(name) ?? [];

    public string GetText(string name) => Find(name) ?? throw MissingField(name);

    public int GetInt32(string name) =>
        int.TryParse(GetText(name), NumberStyles.None, CultureInfo.InvariantCulture, out var number)
            ? number
            : throw FieldError(name, "is not a whole number");

    public byte[] GetBytes(string name) => ParseHex(name, GetText(name));

    /// <summary>
    /// Data whose length in bits may be stated beside it. NIST writes an empty message as 00, with a length of 0.
    /// </summary>
    public byte[] GetBytes(string name, string lengthName)
    {
        if (!Has(lengthName))
        {
            return GetBytes(name);
        }

        return GetByteCount(lengthName) == 0 && Find(name) is "00" or "" ? [] : GetBytes(name);
    }

    /// <summary>A length that is stated in bits.</summary>
    public int GetByteCount(string name) =>
        GetInt32(name) % 8 == 0
            ? GetInt32(name) / 8
            : throw new UnsupportedVectorException("a length in it is not whole bytes, and providers take only those");

    /// <summary>An unsigned number without leading zeros. NIST writes some with an odd number of digits.</summary>
    public byte[] GetNumber(string name)
    {
        var digits = GetText(name).TrimStart('0');
        return ParseHex(name, digits.Length % 2 == 0 ? digits : "0" + digits);
    }

    /// <summary>The number of an XTS data unit, as the 16 little-endian bytes of its tweak.</summary>
    public byte[] GetXtsTweak(string name)
    {
        var tweak = new byte[16];
        BinaryPrimitives.WriteInt32LittleEndian(tweak, GetInt32(name));
        return tweak;
    }

    public UnsupportedVectorException MissingField(string name) =>
        new($"the test case has no \"{name}\"{MissingFieldAdvice}");

    public BadInputException FieldError(string name, string what) =>
        new($"{origin}: \"{name}\" {what}. Compare the file with the published one.");

    private string? FindInGroups(string name) => parent?.Find(name) ?? otherHalf?.Find(name);

    private void Add(string name, JsonElement value)
    {
        switch (value.ValueKind)
        {
            case JsonValueKind.Object:
                With(value, name + ".");
                break;
            case JsonValueKind.Array:
                lists[name] = value;
                break;
            case not JsonValueKind.Null:
                values[name] = value.ToString();
                break;
        }
    }

    private byte[] ParseHex(string name, string digits)
    {
        try
        {
            return Convert.FromHexString(digits.Trim());
        }
        catch (FormatException)
        {
            throw FieldError(name, "is not an even number of hex digits");
        }
    }
}
