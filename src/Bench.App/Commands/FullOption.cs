using System.CommandLine;

namespace Bench.App.Commands;

/// <summary><c>--full</c>, which <c>run</c> and <c>report</c> share.</summary>
internal static class FullOption
{
    public static Option<bool> Create() =>
        new("--full") { Description = "Print every table on a terminal too, in place of the summary of one screen." };
}
