using Bench.Energy.Estimation;
using Bench.Energy.Sources;

namespace Bench.Energy;

/// <summary>The energy of one call, above what the device uses at rest.</summary>
public sealed class EnergyResult
{
    internal EnergyResult(LoadEnergy energy, SourceInfo source)
    {
        (Joules, ErrorJoules) = energy.JoulesPerOperation;
        (Watts, Boundary) = (energy.NetWatts.Value, source.Channels[0].Boundary);
        Warnings = [.. source.Warnings, .. energy.Warnings.Select(warning => warning.Sentence)];
    }

    /// <summary>Joules for each call.</summary>
    public double Joules { get; }

    /// <summary>Half the 95 % interval of <see cref="Joules"/>.</summary>
    public double ErrorJoules { get; }

    /// <summary>The power while the calls ran.</summary>
    public double Watts { get; }

    /// <summary>
    /// What the joules include, as <c>battery</c>, <c>cpu-package</c> or <c>wall</c>. Figures from different boundaries
    /// cannot be compared.
    /// </summary>
    public string Boundary { get; }

    /// <summary>What a reader must know about the source and this figure, a sentence each.</summary>
    public IReadOnlyList<string> Warnings { get; }

    /// <inheritdoc/>
    public override string ToString() =>
        FormattableString.Invariant($"{Joules:G4} ± {ErrorJoules:G2} J a call at {Watts:G3} W above idle ({Boundary})");
}
