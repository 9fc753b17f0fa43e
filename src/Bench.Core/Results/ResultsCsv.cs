using System.Globalization;
using nietras.SeparatedValues;

namespace Bench.Core.Results;

/// <summary>Writes <c>results.csv</c>: one row a case. What is unknown is an empty cell.</summary>
internal static class ResultsCsv
{
    public const string Name = "results.csv";

    private static readonly (string Heading, Func<CaseResult, object?> Cell)[] Columns =
    [
        ("algorithm", result => result.Case.Algorithm),
        ("variant", result => result.Case.Variant),
        ("operation", result => result.Case.Operation),
        ("provider", result => result.Case.Provider),
        ("size_bytes", result => result.Case.SizeBytes),
        ("threads", result => result.Case.Threads),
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

    private static string Text(object? value) =>
        value switch
        {
            double number => number.ToString("G8", CultureInfo.InvariantCulture),
            Enum word => word.ToString().ToLowerInvariant(),

            // A spreadsheet would run such a cell as a formula.
            string and ['=' or '+' or '-' or '@' or '\t' or '\r', ..] => $"'{value}",
            _ => Convert.ToString(value, CultureInfo.InvariantCulture)!.ReplaceLineEndings(" "),
        };
}
