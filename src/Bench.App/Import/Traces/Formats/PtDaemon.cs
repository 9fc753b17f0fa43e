using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;
using Bench.Energy.Sources;

namespace Bench.App.Import.Traces.Formats;

/// <summary>The log of SPEC's PTDaemon: no headings, but a name before each value, and -1 for a failed sample.</summary>
internal sealed class PtDaemon : ITraceFormat
{
    private static readonly char[] Separators = [',', ';', '\t'];

    public Trace? TryOpen(TraceFile file, TraceOptions options)
    {
        var row = Separators
            .Select(separator => new RowSplitter(separator))
            .FirstOrDefault(row => file.HeadLines.Take(50).Any(line => IsSample(row, line)));
        if (row is null)
        {
            return null;
        }

        // The first Watts is the total. Each channel's follow its name.
        var (columns, group) = (new List<Column>(), "");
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
                columns.Add(new Column(at + 1, $"{group} {name}".Trim()) { Stem = group }.In(unit));
            }
        }

        var formula = ChannelChoice.Choose(
            columns,
            options.Channel is null ? options with { Channel = "Watts" } : options
        );
        return formula.ToTrace("ptdaemon", findings => Read(file, row, formula, options, findings)) with
        {
            Boundary = Boundary.Wall,
        };
    }

    private static bool IsSample(RowSplitter row, ArraySegment<byte> line)
    {
        row.Split(line);
        return row.Count > 4
            && System.Text.Ascii.EqualsIgnoreCase(row[0].Trim((byte)' '), "Time"u8)
            && System.Text.Ascii.EqualsIgnoreCase(row[2].Trim((byte)' '), "Watts"u8)
            && row[1].Contains((byte)':')
            && Unit.Parse(row.Text(4)) is not null;
    }

    private static IEnumerable<Sample> Read(
        TraceFile file,
        RowSplitter row,
        Formula formula,
        TraceOptions options,
        TraceFindings findings
    )
    {
        var (stamps, skipped, count) = (new StampReader(options), default(Tally), 0L);
        using var lines = file.OpenLines();
        while (lines.MoveNext())
        {
            if (IsSample(row, lines.Current) && stamps.Read(row[1]) is var seconds and not double.NaN)
            {
                yield return new Sample(
                    count++ / options.RateHertz ?? seconds,
                    formula.Apply(at => Numbers.ParseSetting(row.Text(at)) is { } value and not -1 ? value : double.NaN)
                );
            }
            else if (row.FilledCount > 0)
            {
                skipped.Add(lines.Number);
            }
        }

        skipped.ReportLines(findings.Warnings, "skipped for not being a sample");
    }
}
