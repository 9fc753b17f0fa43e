using Bench.Core.Primitives;
using Bench.Core.Providers.Mcl;
using Bench.Core.Results;
using Bench.Energy.Platform;
using Bench.Energy.Sources;

namespace Bench.App.Running.Doctor;

/// <summary>What <c>doctor</c> found; its JSON is this record.</summary>
/// <param name="Providers">What was found of each, or why nothing was.</param>
/// <param name="Advice">What would disturb a run, worst first.</param>
internal sealed record DoctorReport(
    DeviceRecord Device,
    string Runtime,
    string Cores,
    IReadOnlyDictionary<string, string> Conditions,
    IReadOnlyDictionary<string, string> Providers,
    IReadOnlyList<SourceFinding> Sources,
    IReadOnlyList<Advice> Advice
)
{
    private const double BusyCores = 0.3;

    /// <param name="conditions">As they were before any source was probed.</param>
    public static DoctorReport Of(DeviceConditions conditions, double? otherCores, IReadOnlyList<SourceFinding> sources)
    {
        var libraries = RunEnvironment.Libraries([]);
        Dictionary<string, string> providers = new(
            MclBackend
                .DescribeAvailability()
                .Prepend(new(Provider.System, libraries["system"]))
                .Prepend(new(Provider.BouncyCastle, $"BouncyCastle {libraries["BouncyCastle"]}"))
        );
        Advice[] busy =
            otherCores > BusyCores
                ?
                [
                    new(
                        Note.OtherLoad,
                        $"Other programs keep {otherCores:0.0} cores busy, "
                            + "which adds to every time and joule; close them, "
                            + "or wait until updates and indexing are done."
                    ),
                ]
                : [];
        Advice[] timesOnly = sources.Any(source => source.Problem is null)
            ? []
            :
            [
                new(
                    Note.NoEnergy,
                    "No source here can measure, so a run gives times only; see the sources above, "
                        + "or name an external meter or assume,watts=W with --energy."
                ),
            ];
        return new(
            RunEnvironment.Describe(),
            RunEnvironment.Runtime,
            ThisDevice.Cores.ToString(),
            new Dictionary<string, string>(conditions.Describe()),
            providers,
            sources,
            [.. conditions.Advise(), .. busy, .. timesOnly]
        );
    }
}

/// <summary>One source: how it behaves, or why it cannot measure. What was not observed is null.</summary>
/// <param name="Problem">The cause and the cure.</param>
internal sealed record SourceFinding(string Name, bool Present, string? Problem)
{
    public IReadOnlyList<Channel> Channels { get; init; } = [];

    public IReadOnlyList<string> Warnings { get; init; } = [];

    public double? StepJoules { get; init; }

    public double? PeriodSeconds { get; init; }

    public double? LagSeconds { get; init; }

    public double? IdleWatts { get; init; }

    public double? NoiseWatts { get; init; }

    /// <summary>What one busy core added.</summary>
    public double? LoadWatts { get; init; }

    /// <summary>How long the device's power takes to settle under a load.</summary>
    public double? WarmUpSeconds { get; init; }

    /// <summary>How long it takes to come back to rest.</summary>
    public double? CoolDownSeconds { get; init; }

    public double? SecondsPerCase { get; init; }

    public double? ExpectedErrorPercent { get; init; }

    public double? FullChargeJoules { get; init; }
}
