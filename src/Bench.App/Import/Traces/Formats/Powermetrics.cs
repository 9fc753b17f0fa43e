using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;
using Bench.Core.Primitives;
using Bench.Energy.Platform.MacOS;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Formats;

/// <summary>Saved output of macOS's <c>powermetrics</c>, as text or as property lists.</summary>
internal sealed class Powermetrics : ITraceFormat
{
    public Trace? TryOpen(TraceFile file, TraceOptions options)
    {
        if (!PowermetricsReader.Recognises(string.Join('\n', file.HeadLines)))
        {
            return null;
        }

        var first = Samples(file, new TraceDiagnostics()).FirstOrDefault()
            ?? throw new BadInputException(
                $"'{file.Name}' is from powermetrics, but has no whole sample of power. "
                    + "Record with --samplers cpu_power."
            );
        var channels = PowermetricsSample.Channels.Where(channel => first.Watts.ContainsKey(channel.Name)).ToList();
        var columns = channels
            .Select(
                (channel, index) =>
                    new TraceColumn(index, $"{Title(channel.Name)} Power") { Stem = channel.Name }.In(Unit.Watt)
            )
            .ToList();
        var formula = ChannelSelector.Choose(columns, options, isTotal: column =>
            column.Stem is "combined" or "package" && column.Index == 0
        );
        return formula.ToTrace("powermetrics", Read) with
        {
            Kind = SampleKind.MeanPower,
            Boundary = channels[formula.Measured.Index].Boundary,
        };

        IEnumerable<Sample> Read(TraceDiagnostics findings)
        {
            var (seconds, unmetered) = (0.0, default(ProblemCounter));
            yield return new Sample(0, double.NaN);
            foreach (var sample in Samples(file, findings))
            {
                if (sample.OmitsBusyCores(formula.Measured.Stem))
                {
                    unmetered.Add(seconds);
                }

                seconds += 1 / options.RateHertz ?? sample.ElapsedSeconds;
                yield return new Sample(
                    seconds,
                    formula.Apply(sample.Watts.GetValueOrDefault(formula.Measured.Stem, double.NaN))
                );
            }

            unmetered.ReportTimes(
                findings.Warnings,
                "sample",
                "in which the CPU reads 0 mW while its cores are busy",
                "the energy leaves the cores out, so use another meter"
            );
        }
    }

    private static string Title(string name) =>
        name.Length <= 4 ? name.ToUpperInvariant() : char.ToUpperInvariant(name[0]) + name[1..];

    private static IEnumerable<PowermetricsSample> Samples(TraceFile file, TraceDiagnostics findings)
    {
        using var text = new LimitedLines(file.OpenRows());
        var reader = new PowermetricsReader(text);
        foreach (var sample in reader.Read())
        {
            yield return sample;
        }

        if (reader.Skipped > 0)
        {
            findings.Warnings.Add(
                $"{ProblemCounter.Pluralize(reader.Skipped, "sample")} skipped for being cut short or holding no power; "
                    + "the time that they covered is not counted."
            );
        }
    }

    /// <summary>Gives the parser lines that have passed the limit on their length.</summary>
    private sealed class LimitedLines(RowReader lines) : TextReader
    {
        public override string? ReadLine() => lines.MoveNext() ? lines.Line.ToString() : null;

        protected override void Dispose(bool disposing)
        {
            lines.Dispose();
            base.Dispose(disposing);
        }
    }
}
