using Bench.App.Import.Traces;
using Bench.App.Import.Traces.Integration;
using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Recordings;

/// <summary>A picture of a recording of any length, gathered while it is read.</summary>
internal sealed class TracePlot
{
    private readonly PowerCurve curve = new();
    private readonly string path;
    private readonly bool isSvg;

    public TracePlot(string path, string recordingPath)
    {
        this.path = path;
        isSvg = Path.GetExtension(path).ToUpperInvariant() switch
        {
            _ when Path.GetFullPath(path) == Path.GetFullPath(recordingPath) => throw new BadInputException(
                "--plot names the recording itself. Give the picture another name."
            ),
            ".SVG" => true,
            ".PNG" => false,
            _ => throw new BadInputException($"--plot takes a file whose name ends in .png or .svg, not '{path}'."),
        };
    }

    public void Add(TraceInterval slice)
    {
        if (curve.IsEmpty)
        {
            curve.Add(slice.Start, slice.StartWatts);
        }

        if (slice.IsBridged)
        {
            curve.Add(slice.Start, double.NaN);
        }

        curve.Add(slice.End, slice.Watts);
    }

    public void Save(Trace trace, TraceSummary summary)
    {
        var subtitle =
            $"{trace.Format}, {summary.Samples:N0} samples: "
            + $"{Quantity.Energy(summary.Joules)}, {Quantity.Power(summary.MeanWatts)} on average";
        using var canvas = PowerChart.Draw(
            new FigureHeading(trace.Channel, subtitle) { Footnotes = summary.Warnings },
            curve,
            []
        );

        // A sheet saves both kinds of file, and only the one that was named may be replaced.
        var scratch = Directory.CreateTempSubdirectory("cryptobench-");
        try
        {
            var both = Path.Combine(scratch.FullName, "plot");
            canvas.Save(both);
            AtomicFile.WriteBytes(path, File.ReadAllBytes(both + (isSvg ? ".svg" : ".png")));
        }
        finally
        {
            scratch.Delete(recursive: true);
        }
    }
}
