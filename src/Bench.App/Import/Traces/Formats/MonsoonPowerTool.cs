using Bench.App.Import.Traces.Tables;

namespace Bench.App.Import.Traces.Formats;

/// <summary>
/// The export of Monsoon's PowerTool. Under a comma locale it cuts each number in two, which <see cref="TableLayoutDetector"/>
/// mends.
/// </summary>
internal sealed class MonsoonPowerTool : TableFormat
{
    public override string Name => "monsoon-powertool";

    public override bool Recognises(TablePreview table) =>
        table.HasHeadings(@"^Time \(m?s\)$", @"^(?:Main|USB|Aux) (?:Avg )?(?:Power|Current) \(");
}
