using Bench.Core.Analysis.Comparison;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Reports;

/// <summary>Saves a joined run as an ordinary one, which every other command can then read.</summary>
internal static class JoinedRunFiles
{
    public static void Save(JoinedRun joined, RunFolder folder)
    {
        if (
            File.Exists(folder[RunFile.Name])
            && !RunFile.Load(folder.Path).Conditions.ContainsKey(JoinedRun.PartsCondition)
        )
        {
            throw new BadInputException(
                $"'{folder.Path}' holds a measured run, and a run is never overwritten. "
                    + "Choose another folder with --out."
            );
        }

        folder.Save(joined.Run);
        var log = folder[RunFolder.PowerLogName];
        if (joined.Parts.Any(part => File.Exists(LogOf(part))))
        {
            File.WriteAllLines(log, Readings(joined).Select(PowerLog.Format).Prepend(PowerLog.Header));
        }
        else
        {
            File.Delete(log);
        }
    }

    private static string LogOf(LocatedRun part) => Path.Combine(part.Folder, RunFolder.PowerLogName);

    // A fault between two parts keeps a curve from being drawn across the join.
    private static IEnumerable<LoggedReading> Readings(JoinedRun joined) =>
        joined
            .Timeline()
            .Where(entry => File.Exists(LogOf(entry.Part)))
            .SelectMany(entry =>
                PowerLog
                    .Read(LogOf(entry.Part))
                    .Where(reading => reading.Seconds <= entry.Length + 1)
                    .Select(reading => reading with { Seconds = reading.Seconds + entry.Start })
                    .Append(
                        new LoggedReading(
                            entry.Start + entry.Length + 2,
                            joined.Run.EnergySource?.Channel ?? "",
                            null,
                            null,
                            "end of a part"
                        )
                    )
            );
}
