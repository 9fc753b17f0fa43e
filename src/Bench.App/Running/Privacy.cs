using System.Text.RegularExpressions;

namespace Bench.App.Running;

/// <summary>Keeps the user's and the machine's names out of a saved run, which people share.</summary>
internal static class Privacy
{
    /// <summary>Stands for a value that is not saved.</summary>
    public const string Withheld = "…";

    /// <summary>For messages that come from the system or from libraries, which may quote a path.</summary>
    [return: System.Diagnostics.CodeAnalysis.NotNullIfNotNull(nameof(text))]
    public static string? Scrub(string? text)
    {
        if (text is null)
        {
            return null;
        }

        var home = Environment.GetFolderPath(Environment.SpecialFolder.UserProfile);
        text =
            home.Length > 1
                ? Regex.Replace(text, $@"(?<![\w/\\]){Regex.Escape(home)}(?![\w-])", "~", RegexOptions.IgnoreCase)
                : text;
        foreach (var name in new[] { Environment.UserName, Environment.MachineName }.Where(name => name.Length > 0))
        {
            text = Regex.Replace(text, $@"(?<=[/\\]){Regex.Escape(name)}(?![\w-])", Withheld, RegexOptions.IgnoreCase);
        }

        return text;
    }
}
