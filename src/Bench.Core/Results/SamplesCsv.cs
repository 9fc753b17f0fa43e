using nietras.SeparatedValues;

namespace Bench.Core.Results;

/// <summary>Writes <c>samples.csv</c>: one row for each iteration of each launch, unscaled.</summary>
internal static class SamplesCsv
{
    public const string Name = "samples.csv";

    private static readonly string[] Headings =
    [
        .. ResultsCsv.CaseColumns.Select(column => column.Heading),
        "launch",
        "launch_seconds",
        "gigahertz",
        "iteration",
        "operations",
        "ns_per_op",
        "reference_ns",
        "quiet",
    ];

    /// <summary>Streamed, since a long run has millions of rows.</summary>
    public static void Write(IEnumerable<CaseResult> results, TextWriter target)
    {
        using var writer = Sep.New(',').Writer(options => options with { Escape = true }).To(target, leaveOpen: true);
        writer.Header.Add(Headings);
        writer.Header.Write();
        foreach (var cells in results.SelectMany(Rows))
        {
            using var row = writer.NewRow();
            for (var column = 0; column < cells.Length; column++)
            {
                row[column].Set(ResultsCsv.Text(cells[column]));
            }
        }
    }

    private static IEnumerable<object?[]> Rows(CaseResult result)
    {
        var identity = ResultsCsv.CaseColumns.Select(column => column.Cell(result)).ToList();
        return (result.Time?.Launches ?? []).SelectMany(RowsOfLaunch);

        IEnumerable<object?[]> RowsOfLaunch(Launch launch, int launchIndex)
        {
            var iteration = 0;
            foreach (var sample in Sample.Of(result, launch))
            {
                iteration++;
                yield return
                [
                    .. identity,
                    launchIndex + 1,
                    launch.AtSeconds,
                    launch.Gigahertz,
                    iteration,
                    launch.OperationsPerIteration,
                    sample.NsPerOp,
                    sample.ReferenceNs,
                    sample.IsQuiet,
                ];
            }
        }
    }
}
