using Bench.App.Import.Traces.Tables;

namespace Bench.App.Import.Traces.Formats;

/// <summary>The CSV of Nordic's Power Profiler: current alone, and perhaps the logic pins.</summary>
internal sealed class Ppk2Csv : TableFormat
{
    public override string Name => "ppk2-csv";

    public override bool Recognises(TablePreview table) =>
        table.HasHeadings(@"^Current\(uA\)$") && (table.HasHeadings(@"^Timestamp\(ms\)$") || table.HasHeadings("^D0"));
}
