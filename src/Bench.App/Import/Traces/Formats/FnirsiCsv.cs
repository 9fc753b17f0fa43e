using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Tables;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Formats;

/// <summary>
/// A FNIRSI recording as usbmeter-utils converts it. It names no units, and its energy is in watt-hours.
/// </summary>
internal sealed class FnirsiCsv : TableFormat
{
    public override string Name => "fnirsi-csv";

    public override bool Recognises(TablePreview table) => table.FindSetting("sps.*start/stop") is not null;

    public override TraceColumn Describe(TraceColumn column, TablePreview table) =>
        column is { Quantity: Quantity.Energy, IsUnitAssumed: true } ? column.In(Unit.WattHour) : column.Confirmed();
}
