using Bench.App.Output;
using Bench.Core.Primitives;

namespace Bench.App.Reports.Content;

/// <summary>What our own terms mean. Each output says so where a term first stands.</summary>
internal static class OwnTerms
{
    public const string Case = "A case is one algorithm, operation and message size, run by one library, its provider.";
    public const string Launch = "A launch is one timing of a case in a fresh process.";
    public const string Builtin =
        "builtin is Crypto.Bench's own code, written only to be measured: it must never protect data.";

    /// <summary>The terms that stand in the table's headings and names.</summary>
    public static IEnumerable<string> Of(Table table)
    {
        var meanings = table.Columns.Select(column => column.Meaning).Where(meaning => meaning.Length > 0).Distinct();
        var hasBuiltin = table.Rows.Any(row => row[0].AlgorithmOf?.Case.Provider == Provider.Builtin);
        return hasBuiltin ? meanings.Prepend(Builtin) : meanings;
    }
}
