using Bench.Energy.Sources.Checks;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Channels;

/// <summary>How a row's values give watts or joules. Both columns have a unit.</summary>
/// <param name="Supply">The voltage that a current is multiplied by, where the file has it.</param>
/// <param name="Factor">The user's volts, shunt and sign.</param>
internal sealed record ChannelFormula(
    string Name,
    TraceColumn Measured,
    TraceColumn? Supply,
    double Factor,
    IReadOnlyList<string> Warnings
)
{
    private readonly double supplyScale = Supply?.Unit!.Scale ?? 1;
    private readonly double scale = Factor * Measured.Unit!.Scale * (Supply?.Unit!.Scale ?? 1);

    public SampleKind Kind => Measured.Quantity == Quantity.Energy ? SampleKind.Counter : SampleKind.Power;

    /// <summary>From values in their columns' own units.</summary>
    public double Apply(double measured, double supply = 1) =>
        !Plausibility.IsSentinel(measured) && Plausibility.IsPossibleVoltage(supply * supplyScale)
            ? measured * supply * scale
            : double.NaN;

    public double Apply(Func<int, double> valueOfColumn) =>
        Apply(valueOfColumn(Measured.Index), Supply is null ? 1 : valueOfColumn(Supply.Index));

    public Trace ToTrace(string format, Func<TraceDiagnostics, IEnumerable<Sample>> read) =>
        new(format, Name, Kind, read) { Warnings = Warnings };
}
