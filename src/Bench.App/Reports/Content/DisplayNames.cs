using System.Text.RegularExpressions;
using Bench.App.Output;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>The names that readers know, as <c>AES-128-GCM (OpenSSL)</c>, in place of the ids that they type.</summary>
/// <param name="SystemLibrary">What the provider <c>system</c> was.</param>
internal sealed partial record DisplayNames(string SystemLibrary)
{
    /// <summary>Where the system's library is not recorded, or differs between runs.</summary>
    public static DisplayNames Generic { get; } = new("system library");

    public static DisplayNames Of(SavedRun run) =>
        run.Libraries.TryGetValue(Provider.System, out var library) ? new(Version().Replace(library, "")) : Generic;

    public static DisplayNames Of(IEnumerable<SavedRun> runs) =>
        runs.Select(Of).Distinct().ToList() is [var common] ? common : Generic;

    /// <summary>With its variant.</summary>
    public static string Algorithm(CaseResult result) =>
        $"{AlgorithmNames.Of(result.Case.Algorithm)} {result.Case.Variant}".TrimEnd();

    public string Library(string provider) =>
        provider switch
        {
            Provider.BouncyCastle => "BouncyCastle",
            Provider.Sodium => "libsodium",
            Provider.System => SystemLibrary,
            _ => provider,
        };

    public string Library(CaseResult result) =>
        (result.Case.Provider, result.Facts.Family) switch
        {
            (Provider.System, Family.Arithmetic) => ".NET",
            (Provider.System, Family.Tls) => "SslStream",
            _ => Library(result.Case.Provider),
        };

    /// <summary>As <c>MD5 (BouncyCastle, broken)</c>.</summary>
    public string InProse(CaseResult result) =>
        $"{Algorithm(result)} ({string.Join(", ", CaseLabels.Marks(result).Prepend(Library(result)))})";

    public Table In(Table table) => table with { Rows = [.. table.Rows.Select(row => row.Select(In).ToList())] };

    [GeneratedRegex(@" [0-9.]+$")]
    private static partial Regex Version();

    private Cell In(Cell cell) =>
        cell switch
        {
            { AlgorithmOf: { } result } => cell with { Text = Algorithm(result) },
            { ProviderOf: { } result } => cell with { Text = Library(result) },
            _ => cell,
        };
}
