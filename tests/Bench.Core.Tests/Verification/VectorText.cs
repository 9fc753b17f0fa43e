using System.Text;
using System.Text.Json;
using Bench.Core.Catalog;
using Bench.Core.Verification;

namespace Bench.Core.Tests.Verification;

/// <summary>Checks the text of a vector file against the whole catalogue.</summary>
internal static class VectorText
{
    public static IReadOnlyList<VectorResult> Check(string text, string name = "test") =>
        CreateVerifier().Check(VectorFile.Read(new MemoryStream(Encoding.UTF8.GetBytes(text)), name));

    public static IReadOnlyList<VectorResult> CheckJson(object file) => Check(JsonSerializer.Serialize(file));

    public static Verifier CreateVerifier() =>
        new(Catalogue.Builtin.All, Catalogue.Builtin.Find, CancellationToken.None) { ReportsUnknown = true };

    /// <summary>As in "passed failed unsupported".</summary>
    public static string Statuses(this IEnumerable<VectorResult> results) =>
        string.Join(' ', results.Select(result => result.Status)).ToLowerInvariant();

    public static string Hex(this byte[] bytes) => Convert.ToHexString(bytes);

    public static byte[] Flipped(this byte[] bytes) => [.. bytes[..^1], (byte)(bytes[^1] ^ 1)];

    public static byte[] Counting(int length) => [.. Enumerable.Range(1, length).Select(number => (byte)number)];
}
