using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Page;

/// <summary>An entry of a filter's list.</summary>
internal sealed record FilterChoice(string Value, string Text);

/// <summary>What the filters know of a row that is about an algorithm.</summary>
/// <param name="Ids">What a user types on the command line, which the search finds too.</param>
internal sealed record RowSubject(string Family, string Provider, bool IsBroken, string Ids);

/// <param name="Launches">An SVG; null unless the row is one case.</param>
internal sealed record PageRow(IReadOnlyList<Cell> Cells, RowSubject? Subject, string? Launches);

internal sealed record PageTable(Table Table, IReadOnlyList<PageRow> Rows, IReadOnlyList<string> Notes);

/// <param name="Size">Says how much is inside, while it is closed.</param>
internal sealed record PageSection(Section Section, IReadOnlyList<PageTable> Tables, string Size);

/// <summary>What the page adds to a document: its filters, and each case's launches.</summary>
internal sealed class PageModel
{
    // All the plots of launches share this many dots, which keeps a whole catalogue's page small enough to open.
    private const int DotsOfPage = 100_000;
    private const int MaxDotsOfCase = 240;

    private readonly int dotsOfCase;

    public PageModel(ReportDocument document)
    {
        var tables = document.Sections.SelectMany(section => section.Tables).ToList();
        var cases = tables.Where(table => table.HasRowPerCase).Sum(table => table.Rows.Count);
        dotsOfCase = Math.Min(MaxDotsOfCase, DotsOfPage / Math.Max(1, cases));
        Sections = [.. document.Sections.Select(SectionOf)];
        Introduction =
            cases > 0 ? $"{OwnTerms.Case} {OwnTerms.Launch} Open a case's name to see its launches." : OwnTerms.Case;

        var subjects = tables
            .SelectMany(table => table.Rows)
            .Select(row => row[0].AlgorithmOf)
            .OfType<CaseResult>()
            .ToList();
        Families = Choices(subjects.Select(result => result.Facts.Family), Family.Title);
        Providers = Choices(subjects.Select(result => result.Case.Provider), document.Names.Library);
    }

    public IReadOnlyList<PageSection> Sections { get; }

    public string Introduction { get; }

    public IReadOnlyList<FilterChoice> Families { get; }

    public IReadOnlyList<FilterChoice> Providers { get; }

    private static List<FilterChoice> Choices(IEnumerable<string> ids, Func<string, string> nameOf) =>
        [.. ids.Distinct().Select(id => new FilterChoice(id, nameOf(id)))];

    private static RowSubject SubjectOf(CaseResult result) =>
        new(
            result.Facts.Family,
            result.Case.Provider,
            result.Facts.Security.BrokenBecause is not null,
            result.Case.ImplementationId.Label
        );

    private PageSection SectionOf(Section section)
    {
        var cases = section.Tables.Where(table => table.HasRowPerCase).Sum(table => table.Rows.Count);
        (int Count, string Noun)[] contents =
        [
            cases > 0 ? (cases, "case") : (section.Tables.Count, "table"),
            (section.Pictures.Count, "plot"),
        ];
        var size = contents.Where(part => part.Count > 0).Select(part => Prose.Count(part.Count, part.Noun));
        return new PageSection(section, [.. section.Tables.Select(TableOf)], string.Join(", ", size));
    }

    private PageTable TableOf(Table table)
    {
        var rows = table.Rows.Select(cells =>
            cells[0].AlgorithmOf is { } result
                ? new PageRow(cells, SubjectOf(result), table.HasRowPerCase ? LaunchPlot.Of(result, dotsOfCase) : null)
                : new PageRow(cells, null, null)
        );
        return new PageTable(table, [.. rows], [.. OwnTerms.Of(table), .. table.Remarks]);
    }
}
