using System.Globalization;
using Bench.Core.Results;
using nietras.SeparatedValues;

namespace Bench.EndToEnd.Tests;

/// <summary>Reads <c>results.csv</c> as an outside script would.</summary>
internal static class RunTable
{
    public static List<Dictionary<string, string>> Read(string runFolder)
    {
        var rows = new List<Dictionary<string, string>>();
        var path = Path.Combine(runFolder, ResultsCsv.Name);
        if (File.Exists(path))
        {
            // The run may be replacing it, which Windows does not allow while it is open.
            var text = "";
            HeldFile.Retry(() => text = File.ReadAllText(path), HeldFile.Briefly);
            using var reader = Sep.New(',').Reader(options => options with { Unescape = true }).FromText(text);
            while (reader.MoveNext())
            {
                rows.Add(reader.Header.ColNames.ToDictionary(name => name, name => reader.Current[name].ToString()));
            }
        }

        return rows;
    }

    public static double Number(this Dictionary<string, string> row, string column) =>
        double.Parse(row[column], CultureInfo.InvariantCulture);
}
