using System.Buffers.Binary;
using System.Text.RegularExpressions;
using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;
using Bench.Energy.Sources;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Formats;

/// <summary>Replies captured from a POWER-Z KM003C: on each line the seconds, a space and the reply in hex.</summary>
internal sealed partial class Km003cReplies : ITraceFormat
{
    private static readonly TraceColumn[] Columns =
    [
        new TraceColumn(0, "Vbus").In(new Unit(Quantity.Voltage, 1e-6)),
        new TraceColumn(1, "Ibus").In(new Unit(Quantity.Current, 1e-6)),
    ];

    public Trace? TryOpen(TraceFile file, TraceOptions options)
    {
        if (!file.HeadLines.Take(50).Any(line => Parse(line) is not null))
        {
            return null;
        }

        var formula = ChannelSelector.Choose(Columns, options);
        return formula.ToTrace("km003c-wire", Read) with { Boundary = Boundary.DcInput };

        IEnumerable<Sample> Read(TraceDiagnostics findings)
        {
            var (skipped, count) = (default(ProblemCounter), 0L);
            using var lines = file.OpenRows();
            while (lines.MoveNext())
            {
                if (Parse(lines.Line) is var (seconds, microvolts, microamperes))
                {
                    yield return new Sample(
                        count++ / options.RateHertz ?? seconds,
                        formula.Apply(column => column == 0 ? microvolts : microamperes)
                    );
                }
                else if (CellText.Normalize(lines.Line).Length > 0)
                {
                    skipped.Add(lines.LineNumber);
                }
            }

            skipped.ReportLines(findings.Warnings, "skipped for not being a reply with readings");
        }
    }

    private static (double Seconds, int Microvolts, int Microamperes)? Parse(ReadOnlySpan<char> line)
    {
        if (Line().Match(CellText.Normalize(line)) is not { Success: true } match)
        {
            return null;
        }

        // A reply of data whose first block is of the kind "ADC".
        var reply = Convert.FromHexString(match.Groups[2].ValueSpan);
        return (reply[0] & 0x7F) == 0x41 && (BinaryPrimitives.ReadUInt16LittleEndian(reply.AsSpan(4)) & 0x7FFF) == 1
            ? (
                NumberParser.ParseSetting(match.Groups[1].Value)!.Value,
                BinaryPrimitives.ReadInt32LittleEndian(reply.AsSpan(8)),
                BinaryPrimitives.ReadInt32LittleEndian(reply.AsSpan(12))
            )
            : null;
    }

    [GeneratedRegex("^([0-9]{1,12}(?:[.,][0-9]+)?)[ ,;]+((?:[0-9a-fA-F]{2}){48,})$")]
    private static partial Regex Line();
}
