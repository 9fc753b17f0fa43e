using System.Globalization;
using Bench.Core.Primitives;
using nietras.SeparatedValues;

namespace Bench.Core.Results;

/// <summary>Writes <c>results.csv</c>: one row a case. What is unknown is an empty cell.</summary>
internal static class ResultsCsv
{
    public const string Name = "results.csv";

    /// <summary>The columns that name a case.</summary>
    public static readonly (string Heading, Func<CaseResult, object?> Cell)[] CaseColumns =
    [
        ("algorithm", result => result.Case.Algorithm),
        ("variant", result => result.Case.Variant),
        ("operation", result => result.Case.Operation),
        ("provider", result => result.Case.Provider),
        ("size_bytes", result => result.Case.SizeBytes),
        ("threads", result => result.Case.Threads),
    ];

    private static readonly (string Heading, Func<CaseResult, object?> Cell)[] Columns =
    [
        .. CaseColumns,
        ("status", result => result.Status),
        ("ns_per_op", result => result.Time?.NsPerOp.Value),
        ("ns_low", result => result.Time?.NsPerOp.Low),
        ("ns_high", result => result.Time?.NsPerOp.High),
        ("mb_per_s", result => result.MegabytesPerSecond?.Value),
        ("alloc_bytes", result => (long?)result.Time?.AllocatedBytes),
        ("joules_per_op", result => result.Energy?.JoulesPerOp.Value),
        ("joules_low", result => result.Energy?.JoulesPerOp.Low),
        ("joules_high", result => result.Energy?.JoulesPerOp.High),
        ("gross_joules_per_op", result => result.Energy?.GrossJoulesPerOp),
        ("net_watts", result => result.Energy?.NetWatts),
        ("mb_per_j", result => result.MegabytesPerJoule?.Value),
        ("energy_basis", result => result.Energy?.Basis),
        ("energy_boundary", result => result.Energy?.Boundary),
        ("notes", result => string.Join(" | ", result.Notes)),
        ("ns_mean", result => result.Time?.MeanNs),
        ("metered_ns_per_op", result => result.Energy?.MeteredNsPerOp),
        ("family", result => result.Facts.Family),
        ("security_bits", result => result.Facts.Security.Bits),
        ("nist_category", result => result.Facts.Security.NistCategory),
        ("security_mark", result => SecurityMark.Of(result.Facts.Security)?.Word),
        ("key_bytes", result => Size(result, "key")),
        ("public_key_bytes", result => Size(result, "public-key")),
        ("signature_bytes", result => Size(result, "signature")),
        ("ciphertext_bytes", result => Size(result, "ciphertext")),
        ("digest_bytes", result => Size(result, "digest")),
        ("tag_bytes", result => Size(result, "tag")),
        ("state_bytes", result => Size(result, "state")),
        ("launches", result => result.Time?.Launches.Count),
        ("covers_next_run", result => result.Time?.CoversNextRun),
        ("estimated_cycles_per_op", result => CycleEstimate.PerOperation(result)),
        ("estimated_cycles_per_byte", result => CycleEstimate.PerByte(result)),
    ];

    public static string Format(IEnumerable<CaseResult> results) =>
        Format(results.Select(result => ((string?)null, result)));

    /// <summary>Results that name their run get a first column for it.</summary>
    public static string Format(IEnumerable<(string? Run, CaseResult Result)> results)
    {
        using var writer = Sep.New(',').Writer(options => options with { Escape = true }).ToText();
        writer.Header.Add(
            Columns
                .Select(column => column.Heading)
                .Prepend("run")
                .Skip(results.FirstOrDefault().Run is null ? 1 : 0)
                .ToArray()
        );
        writer.Header.Write();
        foreach (var (run, result) in results)
        {
            using var row = writer.NewRow();
            if (run is not null)
            {
                row["run"].Set(Text(run));
            }

            foreach (var (heading, cell) in Columns)
            {
                row[heading].Set(Text(cell(result)));
            }
        }

        return writer.ToString();
    }

    public static string Text(object? value) =>
        value switch
        {
            double number => number.ToString("G8", CultureInfo.InvariantCulture),
            bool truth => truth ? "true" : "false",
            Enum word => word.ToString().ToLowerInvariant(),

            // A spreadsheet would run such a cell as a formula.
            string and ['=' or '+' or '-' or '@' or '\t' or '\r', ..] => $"'{value}",
            _ => Convert.ToString(value, CultureInfo.InvariantCulture)!.ReplaceLineEndings(" "),
        };

    private static int? Size(CaseResult result, string part) =>
        result.Facts.Footprint.TryGetValue(part, out var bytes) ? bytes : null;
}
