using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.PacedPlugin;
using Bench.Testing;

namespace Bench.EndToEnd.Tests;

/// <summary>A real run of an operation whose true energy follows from the device's physics alone.</summary>
/// <param name="OverTruth">The case's J/op with its interval, over the truth; null where it has no joules.</param>
internal sealed record PacedRun(SimulatedRun Simulated, Estimate? OverTruth)
{
    public CaseResult Result => Simulated.Run.Results.Single();

    /// <summary>Not a number, and so a miss, where there are no joules.</summary>
    public double ErrorPercent => 100 * Math.Abs((OverTruth?.Value ?? double.NaN) - 1);

    public static PacedRun Of(SimulatedDevice device, string runFolder, params string[] options)
    {
        var plugin = typeof(PacedSha256).Assembly.Location;
        var run = SimulatedRun.Of(
            device,
            runFolder,
            ["sha256", "--plugin", plugin, "--provider", PacedSha256.Provider, "--size", "16KiB", .. options]
        );
        var truth = device.SustainedWattsPerCore * PacedSha256.ProcessorSeconds;
        return new PacedRun(run, run.Run.Results.Single().Energy?.JoulesPerOp.Times(1 / truth));
    }

    public override string ToString() =>
        FormattableString.Invariant(
            $"{OverTruth?.Value:0.000} of the truth ({OverTruth?.Low:0.000} to {OverTruth?.High:0.000}), in {Simulated.Seconds:0} s; notes: {string.Join(", ", Result.Notes.Select(note => note.Code))}"
        );
}
