using System.Globalization;
using System.Text.RegularExpressions;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Running;

/// <summary>Where runs land when the user names no folder.</summary>
internal static partial class RunLocation
{
    private const int LongestDeviceName = 40;

    private static readonly string Runs = Path.Combine("artifacts", "runs");

    public static string ForNew(SavedRun run)
    {
        var device = NotInAName().Replace((run.Device.Model ?? run.Device.Processor).ToLowerInvariant(), "-").Trim('-');
        var name = string.Create(
            CultureInfo.InvariantCulture,
            $"{run.Started:yyyyMMdd-HHmmss}-{device[..Math.Min(device.Length, LongestDeviceName)].TrimEnd('-')}"
        );
        return Enumerable
            .Range(1, int.MaxValue)
            .Select(number => Path.Combine(Runs, number == 1 ? name : $"{name}-{number}"))
            .First(path => !Path.Exists(path));
    }

    public static string LatestUnfinished() =>
        (Directory.Exists(Runs) ? Directory.GetDirectories(Runs) : [])
            .Where(folder => File.Exists(Path.Combine(folder, RunFile.Name)))
            .OrderDescending(StringComparer.Ordinal)
            .FirstOrDefault(IsUnfinished)
        ?? throw new BadInputException(
            $"There is no unfinished run under {Runs}. Name its folder with --out, or leave out --resume to start a new one."
        );

    // A run that was stopped while its report was drawn has all its cases, and no page or an older one.
    private static bool IsUnfinished(string folder)
    {
        try
        {
            var hasReport = WrittenAt(RunFolder.PageName) >= WrittenAt(RunFile.Name);
            return RunStart.RemainingCases(RunFile.Load(folder)).Count > 0 || !hasReport;
        }
        catch (Exception error) when (error is BadInputException or IOException or UnauthorizedAccessException)
        {
            Progress.Say($"warning: Passing over a run that cannot be read. {error.Message}");
            return false;
        }

        DateTime WrittenAt(string name) => File.GetLastWriteTimeUtc(Path.Combine(folder, name));
    }

    [GeneratedRegex(@"(\((r|tm)\)|[^a-z0-9])+")]
    private static partial Regex NotInAName();
}
