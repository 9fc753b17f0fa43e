using Bench.App.Import.Traces.Formats;
using Bench.App.Import.Traces.Tables;
using Bench.Core.Primitives;

namespace Bench.App.Import.Traces;

/// <summary>Recognises a meter's file by its contents.</summary>
internal static class TraceFormats
{
    private static readonly TableFormat[] TableFormats =
    [
        new Typeperf(),
        new IntelPowerGadget(),
        new EnergiBridge(),
        new KeithleyBuffer(),
        new KeysightLog(),
        new LabViewMeasurement(),
        new Sigrok(),
        new WtViewer(),
        new HwInfo(),
        new HardwareMonitor(),
        new PowerZCsv(),
        new JoulescopeStatistics(),
        new JoulescopeWaveform(),
        new MonsoonPowerTool(),
        new PyMonsoon(),
        new Ppk2Csv(),
        new Otii(),
        new FnirsiCsv(),
    ];

    // Binary files first, and last the tables, which take nearly any text.
    private static readonly ITraceFormat[] Formats =
    [
        new Ppk2Archive(),
        new PowerZDatabase(),
        new FnirsiCfn(),
        new Powermetrics(),
        new PtDaemon(),
        new Km003cReplies(),
        new ArduinoMonitor(),
        new DelimitedTextFormat(TableFormats),
    ];

    public static Trace Open(string path, TraceOptions options)
    {
        var file = new TraceFile(path, options.Encoding);
        return Formats.Select(format => format.TryOpen(file, options)).FirstOrDefault(trace => trace is not null)
            ?? throw new BadInputException(
                $"'{file.Name}' holds no rows of readings in a known format. Export the recording as CSV, "
                    + "with a row of headings such as 'Time (s),Power (W)' above the numbers."
                    + (file.Start.Contains((byte)0) ? " If it is text in UTF-16, give --encoding utf-16." : "")
            );
    }
}
