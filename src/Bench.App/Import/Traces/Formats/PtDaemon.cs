using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;
using Bench.Energy.Sources;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Formats;

/// <summary>
/// The log of SPEC's PTDaemon: no headings, but a name before each value, and -1 for a failed sample.
/// </summary>
internal sealed class PtDaemon : ITraceFormat
{
    private static readonly char[] Separators = [',', ';', '\t'];

    public Trace? TryOpen(TraceFile file, TraceOptions options)
    {
        foreach (var separator in Separators)
        {
            using var row = RowReader.Of(file.HeadLines.Take(50), separator);
            while (row.MoveNext())
            {
                if (IsSample(row))
                {
                    return Open(file, row, separator, options);
                }
            }
        }

        return null;
    }

    private static Trace Open(TraceFile file, RowReader row, char separator, TraceOptions options)
    {
        // The first Watts is the total. Each channel's follow its name.
        var (columns, group) = (new List<TraceColumn>(), "");
        for (var at = 2; at < row.Count - 1; at++)
        {
            var name = row.Text(at);
            group =
                name.StartsWith("Ch", StringComparison.OrdinalIgnoreCase)
                || name.StartsWith("Analyzer", StringComparison.OrdinalIgnoreCase)
                    ? name
                    : group;
            if (name.Length > 3 && Unit.Parse(name) is { } unit)
            {
                columns.Add(new TraceColumn(at + 1, $"{group} {name}".Trim()) { Stem = group }.In(unit));
            }
        }

        var formula = ChannelSelector.Choose(
            columns,
            options.Channel is null ? options with { Channel = "Watts" } : options
        );
        return formula.ToTrace("ptdaemon", findings => Read(file, separator, formula, options, findings)) with
        {
            Boundary = Boundary.Wall,
        };
    }

    private static bool IsSample(RowReader row) =>
        row.Count > 4
        && row[0].Trim(' ').Equals("Time", StringComparison.OrdinalIgnoreCase)
        && row[2].Trim(' ').Equals("Watts", StringComparison.OrdinalIgnoreCase)
        && row[1].Contains(':')
        && Unit.Parse(row.Text(4)) is not null;

    private static IEnumerable<Sample> Read(
        TraceFile file,
        char separator,
        ChannelFormula formula,
        TraceOptions options,
        TraceDiagnostics findings
    )
    {
        var (stamps, skipped, count) = (new TimestampReader(options), default(ProblemCounter), 0L);
        using var row = file.OpenRows(separator);
        while (row.MoveNext())
        {
            if (IsSample(row) && stamps.Read(row[1]) is var seconds and not double.NaN)
            {
                yield return new Sample(
                    count++ / options.RateHertz ?? seconds,
                    formula.Apply(at =>
                        NumberParser.ParseSetting(row.Text(at)) is { } value and not -1 ? value : double.NaN
                    )
                );
            }
            else if (row.FilledCount > 0)
            {
                skipped.Add(row.LineNumber);
            }
        }

        skipped.ReportLines(findings.Warnings, "skipped for not being a sample");
    }
}
