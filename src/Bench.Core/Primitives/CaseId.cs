using System.Globalization;
using System.Text.RegularExpressions;

namespace Bench.Core.Primitives;

/// <summary>A case on one thread as one word: <c>ALGORITHM/OPERATION/PROVIDER[/BYTES][/VARIANT]</c>.</summary>
internal static partial class CaseId
{
    public static string Of(BenchCase one)
    {
        var size = one.SizeBytes?.ToString(CultureInfo.InvariantCulture) ?? "";
        string[] parts = [one.Algorithm, one.Operation, one.Provider, size, one.Variant];
        return string.Join('/', parts.Where(part => part.Length > 0));
    }

    /// <summary>Null for any other text.</summary>
    public static BenchCase? Parse(string id)
    {
        if (Pattern().Match(id) is not { Success: true, Groups: var parts })
        {
            return null;
        }

        int? size = int.TryParse(parts["size"].Value, CultureInfo.InvariantCulture, out var bytes) ? bytes : null;
        return new BenchCase(
            parts["algorithm"].Value,
            parts["variant"].Value,
            parts["operation"].Value,
            parts["provider"].Value,
            size
        );
    }

    [GeneratedRegex(
        "^(?<algorithm>[^/]+)/(?<operation>[^/]+)/(?<provider>[^/]+)(/(?<size>[0-9]+))?(/(?<variant>.+))?$"
    )]
    private static partial Regex Pattern();
}
