using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>How a report names a case's implementation, and the warnings that go with the name.</summary>
internal static class CaseLabels
{
    public const string WebAssembly = "WebAssembly";
    public const string WebAssemblyMeaning =
        "mcl-wasm is mcl run as WebAssembly, several times slower than the native library.";
    public const string UnverifiedMeaning =
        "no published test vector exists, so the code that was timed may not be the real algorithm.";

    public static string Name(CaseResult result) => $"{result.Case.Algorithm} {result.Case.Variant}".TrimEnd();

    public static SecurityMark? SecurityMarkOf(CaseResult result) => SecurityMark.Of(result.Facts.Security);

    /// <summary>The warnings that go wherever the case is named.</summary>
    public static IReadOnlyList<string> Marks(CaseResult result) =>
        [
            .. new[]
            {
                SecurityMarkOf(result)?.Word,
                result.Status == CaseStatus.Unverified ? Note.Unverified : null,
                result.Case.Provider == Provider.MclWasm ? WebAssembly : null,
            }.OfType<string>(),
        ];

    /// <summary>As <c>md5 (bc, broken)</c>.</summary>
    public static string InProse(CaseResult result) =>
        $"{Name(result)} ({string.Join(", ", Marks(result).Prepend(result.Case.Provider))})";
}
