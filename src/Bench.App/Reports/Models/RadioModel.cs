using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Applied;
using Bench.Core.Primitives;
using Bench.Core.Tls;
using static Bench.App.Reports.Models.ModelFormat;

namespace Bench.App.Reports.Models;

internal sealed class RadioModel : IModel
{
    public string Name => "radio";

    public string Title => "Radio energy of a download, and the protocol's overhead";

    public IEnumerable<string> Options => [.. ModelOptions.RadioCost, "radio-idle", "rate", "size", "framing"];

    public ModelOutput Evaluate(ModelInputs inputs)
    {
        var (radio, rate) = (inputs.Radio(), inputs.Rate());
        double[] sizes =
        [
            .. (inputs.Settings.Numbers("size", QuantityParser.Size) ?? [1 << 10, 10 << 10, 100 << 10, 1 << 20])
                .Distinct()
                .Order(),
        ];
        var (name, cipherParameters) = inputs.Settings.Numbers("framing", QuantityParser.Overhead) switch
        {
            null => ("SSL as published", ProtocolFraming.Ssl),
            [var sent, var received, > 0 and var record, var extra] => (
                "as typed",
                new ProtocolFraming(sent, received, record, extra)
            ),
            _ => throw new BadInputException(
                "--framing takes four sizes, as in 236,1660,4096,64: the handshake's bytes sent and received, the "
                    + "longest record (above 0), and what each record adds."
            ),
        };
        List<RadioRow> rows =
        [
            .. Counted(inputs)
                .Select(session => RadioRow.Of(session.Name, session.Bytes, session.Traffic, radio, rate)),
            .. sizes.Select(size => RadioRow.Of(name, size, cipherParameters.Download(size), radio, rate)),
        ];
        if (radio is null)
        {
            inputs.Warn(
                "The radio's costs are not known, so only bytes are compared. "
                    + "Give --send and --receive, or borrow a published radio with --radio hx2790."
            );
        }
        else if (rows[0].IdleJoules is null)
        {
            inputs.Warn(
                "The radio's idle power is left out: "
                    + $"it needs {(radio.IdleWatts is null ? "--radio-idle and " : "")}--rate."
            );
        }

        var table = Table.Of(
            Title,
            rows,
            [
                Text<RadioRow>("Protocol", row => row.Protocol),
                Figure<RadioRow>("Size", row => row.SizeBytes, Size) with
                {
                    IsKey = true,
                },
                Figure<RadioRow>("Sent", row => row.SentBytes, Quantity.Bytes),
                Figure<RadioRow>("Received", row => row.ReceivedBytes, Quantity.Bytes),
                Figure<RadioRow>("More bytes", row => row.ByteOverheadPercent, Percent),
                Figure<RadioRow>("Bare data", row => row.WithoutJoules, Quantity.Energy),
                Figure<RadioRow>("With it", row => row.WithJoules, Quantity.Energy),
                Figure<RadioRow>("Overhead", row => row.OverheadJoules, Quantity.Energy),
                Figure<RadioRow>("More energy", row => row.OverheadPercent, Percent),
                Figure<RadioRow>("Idle meanwhile", row => row.IdleJoules, Quantity.Energy),
            ]
        );
        var lines = rows.GroupBy(row => row.Protocol)
            .TakeLast(LineChart.MaxLines)
            .Select(
                (protocol, index) =>
                    new Series(
                        new Caption(protocol.Key),
                        SeriesStyle.ForIndex(index),
                        [
                            .. protocol.Select(row =>
                                (row.SizeBytes, Point(row.OverheadPercent ?? row.ByteOverheadPercent))
                            ),
                        ]
                    )
            );
        var scale = new AxisFormat(radio is null ? "Overhead in bytes" : "Overhead in radio energy", Percent);
        return new ModelOutput(
            rows,
            [table],
            [
                new(Name, heading =>
                    LineChart.Draw(
                        heading.Titled(Title),
                        [new LinePanel("", [.. lines])],
                        "Bytes downloaded",
                        Axis.LogAt(rows.Select(row => row.SizeBytes), Size),
                        scale
                    )
                ),
            ]
        )
        {
            UsesJoules = false,
        };
    }

    /// <summary>The bytes that the run's TLS clients really exchanged.</summary>
    private static IEnumerable<(string Name, double Bytes, Traffic Traffic)> Counted(ModelInputs inputs) =>
        from result in inputs.Run?.Results ?? []
        where
            result
                is {
                    Case: { Operation: TlsOperation.ClientSession, SizeBytes: not null, Threads: 1 },
                    Facts.Tls: not null
                }
            && inputs.Implementations.Any(candidate => candidate.Algorithm == result.Case.Algorithm)
        orderby result.Case.Algorithm, result.Case.Variant, result.Case.SizeBytes
        select (
            $"{result.Case.Algorithm} {result.Case.Variant}".Trim(),
            (double)result.Case.SizeBytes!,
            new Traffic(result.Facts.Tls!.Sent, result.Facts.Tls.Received)
        );
}
