using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>One algorithm in one variant from one provider: what a row of a plot stands for.</summary>
internal sealed record Contender(string Algorithm, string Variant, string ProviderId)
{
    public const string Broken = "broken";
    public const string Unverified = "unverified";
    public const string WebAssembly = "WebAssembly";
    public const string WebAssemblyMeaning =
        "mcl-wasm is mcl run as WebAssembly, several times slower than the native library.";
    public const string UnverifiedMeaning =
        "no published test vector exists, so the code that was timed may not be the real algorithm.";

    public string Name => $"{Algorithm} {Variant}".TrimEnd();

    public static Contender Of(CaseResult result) =>
        new(result.Case.Algorithm, result.Case.Variant, result.Case.Provider);

    /// <summary>The warnings that go wherever the case is named.</summary>
    public static IReadOnlyList<string> Marks(CaseResult result) =>
        [
            .. new[]
            {
                result.Facts.Security.BrokenBecause is null ? null : Broken,
                result.Status == CaseStatus.Unverified ? Unverified : null,
                result.Case.Provider == Provider.MclWasm ? WebAssembly : null,
            }.OfType<string>(),
        ];

    /// <summary>As <c>md5 (bc, broken)</c>.</summary>
    public static string InProse(CaseResult result) =>
        $"{Of(result).Name} ({string.Join(", ", Marks(result).Prepend(result.Case.Provider))})";
}
