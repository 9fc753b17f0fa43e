using System.Text.Json;

namespace Bench.Energy.Sources.Meters.Plugs;

/// <summary>Walks a plug's JSON. Whatever is missing, or of another type, is null.</summary>
internal static class PlugJson
{
    public static JsonElement? At(this JsonElement? parent, string name) =>
        parent is { ValueKind: JsonValueKind.Object } element && element.TryGetProperty(name, out var child)
            ? child
            : null;

    public static JsonElement? At(this JsonElement? parent, int index) =>
        parent is { ValueKind: JsonValueKind.Array } element && index < element.GetArrayLength()
            ? element[index]
            : null;

    public static double? Number(this JsonElement? value) =>
        value is { ValueKind: JsonValueKind.Number } element
        && element.TryGetDouble(out var number)
        && double.IsFinite(number)
            ? number
            : null;

    public static bool IsFalse(this JsonElement? value) => value?.ValueKind == JsonValueKind.False;
}
