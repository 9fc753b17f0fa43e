using Bench.App.Output;

namespace Bench.App.Reports.Listing;

/// <summary>Plain text for standard output: headings, tables and wrapped sentences.</summary>
internal sealed class TextPage
{
    private const int Width = 120;

    private readonly List<string> lines = [];

    public static Column<T> Words<T>(string title, Func<T, string> read) =>
        new(title, IsNumeric: false, item => new Cell(read(item)));

    /// <summary>An unknown number leaves its cell empty.</summary>
    public static Column<T> Count<T>(string title, Func<T, int?> read) =>
        new(title, IsNumeric: true, item => new Cell($"{read(item)}"));

    public void Heading(string text)
    {
        if (lines.Count > 0)
        {
            lines.Add("");
        }

        Sentence(text, indent: 0);
    }

    public void Table<T>(IReadOnlyList<T> items, params Column<T>[] columns) =>
        lines.AddRange(
            TextTable.Render(Output.Table.Of("", items, columns), short.MaxValue).Select(line => $"  {line.Text}")
        );

    public void Sentence(string text, int indent = 2)
    {
        var firstPrefix = new string(' ', indent);
        var hangingIndent = indent == 0 ? "" : firstPrefix + "  ";
        lines.AddRange(WordWrap.Lines(text, Width, firstPrefix, hangingIndent));
    }

    public void Print() => Console.Out.WriteLine(string.Join(Environment.NewLine, lines));
}
