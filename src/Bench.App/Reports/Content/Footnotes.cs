using Bench.App.Output;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>Numbers the notes of a table's cases, so that each is printed once.</summary>
/// <param name="saidAlready">The run's own warnings, which the findings carry.</param>
internal sealed class Footnotes(IReadOnlyList<Note> saidAlready)
{
    private readonly Dictionary<string, int> numbers = [];

    public IReadOnlyList<string> Texts => [.. numbers.OrderBy(entry => entry.Value).Select(entry => entry.Key)];

    public Cell For(IEnumerable<CaseResult> results) =>
        Cell.Empty with
        {
            Footnotes = [.. results.SelectMany(NotesOf).Except(saidAlready).Select(Number).Distinct().Order()],
        };

    // Every mark is explained, whether or not the run saved a note for it.
    private static IEnumerable<Note> NotesOf(CaseResult result)
    {
        if (CaseLabels.SecurityMarkOf(result) is { } mark && !result.HasNote(mark.Word))
        {
            yield return new Note(mark.Word, mark.Reason);
        }

        if (result.Status == CaseStatus.Unverified && !result.HasNote(Note.Unverified))
        {
            yield return new Note(Note.Unverified, CaseLabels.UnverifiedMeaning);
        }

        // The provider's own remark says the same.
        if (result.Case.Provider == Provider.MclWasm && !result.HasNote(Note.Remark))
        {
            yield return new Note(Note.Remark, CaseLabels.WebAssemblyMeaning);
        }

        foreach (var note in result.Notes)
        {
            yield return note;
        }
    }

    private int Number(Note note)
    {
        var text = Prose.WithFullStop(note.Code == Note.Remark ? note.Text : note.ToString());
        numbers.TryAdd(text, numbers.Count + 1);
        return numbers[text];
    }
}
