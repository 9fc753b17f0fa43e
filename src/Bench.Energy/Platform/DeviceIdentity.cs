using System.Runtime.InteropServices;

namespace Bench.Energy.Platform;

/// <summary>What kind of device this is.</summary>
internal sealed record DeviceIdentity(string? Model, string Processor)
{
    // What firmware holds when the maker left the field alone.
    private static readonly string[] Placeholders =
    [
        "To Be Filled",
        "System Product Name",
        "System manufacturer",
        "Default string",
        "Not Specified",
    ];

    public static DeviceIdentity From(string? maker, string? product, string? processor)
    {
        (maker, product) = (Tidy(maker), Tidy(product));
        var model =
            product is null
            || maker is null
            || product.StartsWith(maker.Split(' ')[0], StringComparison.OrdinalIgnoreCase)
                ? product
                : $"{maker} {product}";
        return new DeviceIdentity(model, Tidy(processor) ?? $"{RuntimeInformation.OSArchitecture} processor");
    }

    private static string? Tidy(string? text) =>
        string.Join(' ', (text ?? "").Split([' ', '\t', '\n', '\0'], StringSplitOptions.RemoveEmptyEntries))
            is { Length: > 0 } tidy
        && !Placeholders.Any(placeholder => tidy.StartsWith(placeholder, StringComparison.OrdinalIgnoreCase))
            ? tidy
            : null;
}
