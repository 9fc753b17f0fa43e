using System.Text.Json;
using Bench.Core.Abstractions;
using Bench.Core.Schemes.Pairings;

namespace Bench.Core.Tests.Schemes.Pairings;

/// <summary>Reads the nested vector files of <c>../shared/vectors/pairings</c>.</summary>
internal static class PairingVectors
{
    public static JsonElement Read(string name) =>
        JsonSerializer.Deserialize<JsonElement>(File.ReadAllText(Repository.Shared($"vectors/pairings/{name}")));

    public static JsonElement At(this JsonElement parent, params string[] path) =>
        path.Aggregate(parent, (element, name) => element.GetProperty(name));

    public static string Text(this JsonElement parent, params string[] path) => parent.At(path).GetString()!;

    public static byte[] Hex(this JsonElement parent, params string[] path) =>
        Convert.FromHexString(parent.Text(path).Replace("0x", "", StringComparison.Ordinal));

    public static byte[][] HexList(this JsonElement parent, params string[] path) =>
        [.. parent.At(path).EnumerateArray().Select(item => item.Hex())];

    /// <summary>The items of a list or the values of an object, of which there must be some.</summary>
    public static JsonElement[] Cases(this JsonElement parent, params string[] path)
    {
        var set = parent.At(path);
        JsonElement[] cases =
            set.ValueKind == JsonValueKind.Array
                ? [.. set.EnumerateArray()]
                : [.. set.EnumerateObject().Select(entry => entry.Value)];
        Assert.NotEmpty(cases);
        return cases;
    }

    public static TPoint ReadPoint<TPoint>(this IPairingGroup<TPoint> group, byte[] bytes)
    {
        Assert.True(group.TryReadFinite(bytes, out var point));
        return point;
    }

    public static bool Accepts<TPoint>(
        this IPairingSignatureScheme<TPoint> scheme,
        byte[] publicKey,
        byte[] message,
        byte[] signature
    ) => scheme.ReadKey(publicKey) is { } key && scheme.Verify(key, message, signature);
}
