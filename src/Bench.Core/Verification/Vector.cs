using System.Text.Json;

namespace Bench.Core.Verification;

/// <summary>One known answer: a flat JSON object of text, hex and integers.</summary>
/// <param name="origin">The file and the entry's number, for messages.</param>
internal sealed class Vector(JsonElement fields, string origin)
{
    public string Origin => origin;

    public string Algorithm => Text("algorithm");

    /// <summary>No independent source stands behind it, so passing it verifies nothing.</summary>
    public bool IsUnconfirmed => Has("kind") && Text("kind") == "unconfirmed";

    public byte[] Input => Bytes("input");

    public byte[] Output => Bytes("output");

    public bool Has(string name) => fields.TryGetProperty(name, out _);

    public string Text(string name) => Field(name).GetString() ?? "";

    public int Integer(string name) => Field(name).GetInt32();

    public byte[] Bytes(string name) => Convert.FromHexString(Text(name));

    private JsonElement Field(string name) =>
        fields.TryGetProperty(name, out var value) ? value : throw new BadInputException($"{origin} has no \"{name}\". Add it to the entry.");
}
