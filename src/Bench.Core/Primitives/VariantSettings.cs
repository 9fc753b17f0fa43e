namespace Bench.Core.Primitives;

/// <summary>Reads a variant as a user types it: <c>a=b;c=d</c>.</summary>
internal static class VariantSettings
{
    /// <summary>Names come back in lower case. A setting without <c>=</c> has an empty value.</summary>
    public static IReadOnlyList<(string Name, string Value)> Parse(string variant) =>
        [
            .. from setting in variant.Split(
                ';',
                StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries
            )
            let parts = setting.Split('=', 2, StringSplitOptions.TrimEntries)
            select (parts[0].ToLowerInvariant(), parts.ElementAtOrDefault(1) ?? ""),
        ];
}
