using System.Text;
using Bench.Core.Primitives;
using Bench.Energy;
using Bench.Energy.Platform;

namespace Bench.App.Import.BatteryReports;

/// <summary>Gets a battery report from a file, whatever it is called, or from Windows itself.</summary>
internal static class BatteryReportFile
{
    /// <summary>A fortnight's report is about 0.2 MB.</summary>
    public const int MaxBytes = 16_000_000;

    private const string Cure = "Make one with: powercfg /batteryreport /xml /output report.xml";

    private static readonly TimeSpan PowercfgTimeout = TimeSpan.FromMinutes(1);

    /// <param name="encoding">Of a file that has no byte-order mark. UTF-8 unless given.</param>
    public static BatteryReport Read(string path, Encoding? encoding = null)
    {
        if (!File.Exists(path))
        {
            throw new BadInputException(
                Directory.Exists(path)
                    ? $"'{path}' is a folder. Name the report inside it."
                    : $"There is no file '{path}'. Check its name and folder."
            );
        }

        var text = ReadText(path, encoding ?? Encoding.UTF8).TrimStart('\uFEFF', ' ', '\t', '\r', '\n');
        try
        {
            if (text.Contains("<BatteryReport", StringComparison.Ordinal))
            {
                return XmlBatteryReport.Parse(text);
            }

            if (IsReportPage(text))
            {
                return HtmlBatteryReport.Parse(text);
            }

            var fault = text.Length == 0 ? "empty" : "not a battery report in XML or HTML";
            var hint = text.Contains('\0', StringComparison.Ordinal)
                ? " If it is in UTF-16, give --encoding utf-16."
                : "";
            throw new BadInputException($"'{path}' is {fault}.{hint} {Cure}");
        }
        catch (FormatException error)
        {
            throw new BadInputException($"'{path}' is a damaged battery report: {error.Message}. {Cure}", error);
        }
    }

    /// <summary>
    /// Has Windows write a report into a folder of our own, which is then deleted: the file names the computer.
    /// </summary>
    public static BatteryReport Generate(string powercfg)
    {
        var folder = Directory.CreateTempSubdirectory("cryptobench-");
        try
        {
            var path = Path.Combine(folder.FullName, "report.xml");
            return
                SystemTool.Run(PowercfgTimeout, powercfg, "/batteryreport", "/xml", "/output", path) is not null
                && File.Exists(path)
                ? Read(path)
                : throw new EnergySourceException(
                    "powercfg made no battery report. "
                        + "Run `powercfg /batteryreport` to see why, and name the file that it writes."
                );
        }
        finally
        {
            folder.Delete(recursive: true);
        }
    }

    private static bool IsReportPage(string text) =>
        text.Contains("<html", StringComparison.OrdinalIgnoreCase)
        && (
            text.Contains("schemas.microsoft.com/battery", StringComparison.Ordinal)
            || text.Contains("acdc", StringComparison.Ordinal)
        );

    private static string ReadText(string path, Encoding encoding)
    {
        // One byte past the limit is read, since a pipe does not tell its length.
        using var file = new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite);
        var bytes = GC.AllocateUninitializedArray<byte>(MaxBytes + 1);
        var length = file.ReadAtLeast(bytes, bytes.Length, throwOnEndOfStream: false);
        if (length > MaxBytes)
        {
            throw new BadInputException(
                $"'{path}' is over {MaxBytes / 1_000_000} MB, far more than a battery report. {Cure}"
            );
        }

        using var reader = new StreamReader(new MemoryStream(bytes, 0, length), encoding);
        return reader.ReadToEnd();
    }
}
