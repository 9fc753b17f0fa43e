using System.Buffers.Binary;
using Bench.App.Import.Traces.Channels;
using Bench.Core.Primitives;
using Bench.Energy.Sources;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Formats;

/// <summary>
/// The <c>.cfn</c> file of FNIRSI's USB meters. It has no magic number, so a header that makes sense is its mark.
/// </summary>
internal sealed class FnirsiCfn : ITraceFormat
{
    private const int HeaderBytes = 22;

    private static readonly (string Name, Unit? Unit)[] Kinds =
    [
        ("Voltage", Unit.Volt),
        ("Current", Unit.Ampere),
        ("D+", null),
        ("D-", null),
        ("Power", Unit.Watt),
        ("Capacity", null),
        ("Energy", Unit.WattHour),
    ];

    public Trace? TryOpen(TraceFile file, TraceOptions options)
    {
        if (ReadHeader(file.Start) is not var (columns, dataStart, points))
        {
            return null;
        }

        var pointBytes = 8 * (columns.Count + 1);
        var formula =
            file.Length - dataStart == (long)points * pointBytes
                ? ChannelSelector.Choose(columns, options)
                : throw new BadInputException(
                    $"'{file.Name}' is a FNIRSI recording of {points} points, "
                        + "but its length does not fit that. It is cut short or damaged: save it again."
                );
        return formula.ToTrace("fnirsi-cfn", _ => Read()) with { Boundary = Boundary.DcInput };

        IEnumerable<Sample> Read()
        {
            using var stream = file.Open();
            stream.Position = dataStart;
            var point = new byte[pointBytes];
            Func<int, double> channel = index => BinaryPrimitives.ReadDoubleLittleEndian(point.AsSpan(8 * (index + 1)));
            for (var i = 0; i < points; i++)
            {
                stream.ReadExactly(point);
                var seconds = i / options.RateHertz ?? BinaryPrimitives.ReadDoubleLittleEndian(point);
                yield return Math.Abs(seconds) < 1e10
                    ? new Sample(seconds, formula.Apply(channel))
                    : throw new BadInputException(
                        $"Point {i + 1} of '{file.Name}' has no valid time. The file is damaged: save it again."
                    );
            }
        }
    }

    private static (List<TraceColumn> Columns, int DataStart, int Points)? ReadHeader(ReadOnlySpan<byte> start)
    {
        if (
            start.Length < HeaderBytes
            || BinaryPrimitives.ReadDoubleLittleEndian(start) is not (>= 1e-3 and <= 1e5)
            || BinaryPrimitives.ReadInt16LittleEndian(start[20..]) is not (>= 1 and <= 7 and var count)
        )
        {
            return null;
        }

        var (columns, at) = (new List<TraceColumn>(), HeaderBytes);
        while (columns.Count < count)
        {
            if (start.Length < at + 7 || start[at] >= Kinds.Length || start[at + 1] != 0 || start[at + 6] > 1)
            {
                return null;
            }

            var (name, unit) = Kinds[start[at]];
            columns.Add(new TraceColumn(columns.Count, name) { Quantity = unit?.Quantity, Unit = unit });
            at += start[at + 6] == 1 ? 23 : 7;
        }

        return start.Length < at + 4 ? null : (columns, at + 4, BinaryPrimitives.ReadInt32LittleEndian(start[at..]));
    }
}
