using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Tables;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Formats;

/// <summary>
/// A Joulescope's exported waveform: <c>DEVICE.i</c>, <c>DEVICE.v</c> and <c>DEVICE.p</c>, in SI units.
/// </summary>
internal sealed class JoulescopeWaveform : TableFormat
{
    private const string Signal = @"^(JS[0-9]+)?(.*)\.([ivp])$";

    public override string Name => "joulescope-waveform";

    public override bool Recognises(TablePreview table) => table.HasHeadings("^time$", Signal);

    public override TraceColumn Describe(TraceColumn column, TablePreview table)
    {
        var signal = TablePreview.Matches(column.Heading, Signal);
        var unit = signal.Groups[3].Value.ToUpperInvariant() switch
        {
            "I" => Unit.Ampere,
            "V" => Unit.Volt,
            _ => Unit.Watt,
        };
        return signal.Success
            ? column.In(unit) with
            {
                Heading = ChannelName(column.Heading),
                Stem = signal.Groups[2].Value,
            }
            : column.Confirmed();
    }

    /// <summary>Leaves out the serial number that follows the model, which must not reach a saved run.</summary>
    public override string ChannelName(string typed) =>
        TablePreview.Matches(typed, Signal) is { Success: true } signal && signal.Groups[1].Success
            ? $"{signal.Groups[1]}.{signal.Groups[3]}"
            : typed;
}
