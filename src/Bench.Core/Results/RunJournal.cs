using System.Text;
using System.Text.Json;
using Bench.Core.Primitives;

namespace Bench.Core.Results;

/// <summary>What a run added since its <c>run.json</c> was last written.</summary>
internal sealed record JournalEntry(IReadOnlyList<CaseResult> Results, IReadOnlyList<Window> Windows);

/// <summary>
/// The file beside <c>run.json</c> that grows by a line with each launch, so that saving takes no longer as the run
/// grows. Only a run that is under way, or was killed, has one.
/// </summary>
internal static class RunJournal
{
    public const string Name = "run.journal";

    /// <returns>The number of bytes written.</returns>
    public static int Append(string path, JournalEntry entry)
    {
        // The line break goes first, so that a line that a kill cut short does not swallow the next.
        byte[] line = [(byte)'\n', .. SavedJson.ToLine(entry)];
        AtomicFile.Append(path, line);
        return line.Length;
    }

    /// <summary>Harmless if the run already holds the entries, as after a kill just before the journal's removal.</summary>
    public static SavedRun Replay(SavedRun run, IEnumerable<string> lines)
    {
        var entries = lines.Select(Parse).OfType<JournalEntry>().ToList();
        var windows = run.Windows.Concat(entries.SelectMany(entry => entry.Windows));
        return run.With(entries.SelectMany(entry => entry.Results)) with
        {
            Windows = [.. windows.DistinctBy(window => (window.Kind, window.StartSeconds, window.EndSeconds))],
        };
    }

    /// <summary>Empty where there is no journal.</summary>
    public static List<string> Read(string path)
    {
        try
        {
            var text = Encoding.UTF8.GetString(SavedText.Read(path, mayBegin: _ => true));
            return [.. text.Split('\n', StringSplitOptions.RemoveEmptyEntries)];
        }
        catch (FileNotFoundException)
        {
            return [];
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            throw new BadInputException(
                $"Cannot read '{path}': {error.Message.TrimEnd('.')}. Close any program that holds it.",
                error
            );
        }
    }

    private static JournalEntry? Parse(string line)
    {
        try
        {
            return SavedJson.FromLine<JournalEntry>(line);
        }
        catch (JsonException)
        {
            // The launch in hand when the run was killed. Its case is unfinished, and is launched again.
            return null;
        }
    }
}
