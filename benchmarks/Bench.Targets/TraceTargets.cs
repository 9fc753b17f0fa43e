using System.Buffers.Text;
using System.Diagnostics;
using System.Globalization;
using System.Text.Json;
using Bench.Testing;

namespace Bench.Targets;

/// <summary>
/// The real program on an hour at 10 kHz, beside pandas on the same file. The scratch file is about 0.9 GB.
/// <c>CRYPTOBENCH_TRACE_ROWS</c> sets another length, and <c>CRYPTOBENCH_PYTHON</c> another Python.
/// </summary>
internal sealed class TraceTargets : ITargetGroup
{
    private const int Hertz = 10_000;
    private const string Pandas =
        "import sys, time, pandas; start = time.perf_counter(); rows = len(pandas.read_csv(sys.argv[1])); "
        + "print(rows, time.perf_counter() - start)";

    public string Name => "traces";

    public IEnumerable<Target> Measure()
    {
        var rows = int.Parse(
            Environment.GetEnvironmentVariable("CRYPTOBENCH_TRACE_ROWS") ?? "36000000",
            CultureInfo.InvariantCulture
        );
        using var scratch = new TempFolder();
        var path = scratch["hour.csv"];
        var joules = Write(path, rows);

        var (seconds, peakBytes, output) = Trace(path);
        using var json = JsonDocument.Parse(output);
        var read = json.RootElement.GetProperty("samples").GetInt64();
        yield return new Target(
            "energy read over energy written",
            json.RootElement.GetProperty("energy_j").GetDouble() / joules,
            0.999,
            1.001,
            $"{read} of {rows} rows"
        );
        yield return new Target(
            "million rows a second, start of the program included",
            read / seconds / 1e6,
            AtLeast: 5,
            Detail: $"{seconds:F2} s for {new FileInfo(path).Length / 1e6:F0} MB"
        );
        yield return new Target("peak memory, MB", peakBytes / 1e6, AtMost: 200);

        var pandas = PandasSeconds(path, rows);
        yield return new Target(
            "speed over pandas' read_csv alone",
            (pandas ?? double.NaN) / seconds,
            AtLeast: 1,
            Detail: pandas is null ? "needs a Python with pandas" : $"{seconds:F2} s and {pandas:F2} s"
        );
        yield return new Target(
            "peak memory with --plot, MB",
            Trace(path, "--plot", scratch["hour.png"]).PeakBytes / 1e6,
            AtMost: 200
        );
    }

    /// <returns>The joules in the file.</returns>
    private static double Write(string path, int rows)
    {
        using var file = new FileStream(path, FileMode.CreateNew, FileAccess.Write, FileShare.None, 1 << 20);
        file.Write("Time (s),Current (A),Voltage (V)\n"u8);
        var (random, line, picojoules) = (new Random(1), new byte[64], 0.0);
        for (var row = 0; row < rows; row++)
        {
            var (microamperes, millivolts) = (
                (row / Hertz % 2 == 0 ? 400_000 : 1_300_000) + random.Next(50_000),
                4090 + random.Next(20)
            );
            var length = Put(line, 0, row, 4, ',');
            length = Put(line, length, microamperes, 6, ',');
            file.Write(line, 0, Put(line, length, millivolts, 3, '\n'));
            picojoules += 1e3 * microamperes * millivolts / Hertz;
        }

        file.Flush(flushToDisk: true);
        return picojoules / 1e12;
    }

    private static int Put(byte[] line, int at, int units, byte decimals, char ending)
    {
        Utf8Formatter.TryFormat(units, line.AsSpan(at), out var digits, new('D', (byte)(decimals + 1)));
        var point = at + digits - decimals;
        Array.Copy(line, point, line, point + 1, decimals);
        (line[point], line[at + digits + 1]) = ((byte)'.', (byte)ending);
        return at + digits + 2;
    }

    private static (double Seconds, double PeakBytes, string Output) Trace(string path, params string[] options)
    {
        var start = Stopwatch.GetTimestamp();
        using var program = Cli.Start(["trace", path, "--json", .. options]);

        // The system's own high-water mark, read until the process has gone.
        var peak = 0L;
        while (!program.Process.WaitForExit(10))
        {
            try
            {
                program.Process.Refresh();
                peak = Math.Max(peak, Math.Max(program.Process.PeakWorkingSet64, program.Process.WorkingSet64));
            }
            catch (InvalidOperationException)
            {
                break;
            }
        }

        var (seconds, finished) = (Stopwatch.GetElapsedTime(start).TotalSeconds, program.Wait());
        return finished.ExitCode == 0
            ? (seconds, peak > 0 ? peak : double.NaN, finished.Output)
            : throw new InvalidOperationException(finished.Error);
    }

    private static double? PandasSeconds(string path, int rows)
    {
        var python = Environment.GetEnvironmentVariable("CRYPTOBENCH_PYTHON")
            ?? (File.Exists("/usr/bin/python3") ? "/usr/bin/python3" : Repository.FindTool("python3", "python"));
        return
            python is not null
            && ChildProcess.Run(python, "-c", Pandas, path).Output.Split(' ') is [var count, var seconds]
            && count == $"{rows}"
            ? double.Parse(seconds, CultureInfo.InvariantCulture)
            : null;
    }
}
