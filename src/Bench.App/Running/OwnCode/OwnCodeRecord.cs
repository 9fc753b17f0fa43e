using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Running.OwnCode;

/// <summary>What a run keeps of the user's code: enough to recognise it, and nothing to find it by.</summary>
internal static class OwnCodeRecord
{
    /// <summary>The files also join the libraries, where reports show them and comparisons note a change.</summary>
    public static SavedRun WithOwnCode(this SavedRun run, IReadOnlyList<CodeFile> files)
    {
        var libraries = new Dictionary<string, string>(run.Libraries);
        foreach (var namesakes in files.GroupBy(Label))
        {
            libraries[namesakes.Key] = $"SHA-256 {string.Join(" and ", namesakes.Select(file => file.Sha256))}";
        }

        return files.Count == 0 ? run : run with { OwnCode = files, Libraries = libraries };
    }

    /// <summary>A run is resumed with the code that it began with, which the command line must name again.</summary>
    public static void ThrowIfDifferent(SavedRun earlier, IReadOnlyList<CodeFile> given)
    {
        var recorded = earlier.OwnCode ?? [];
        if (recorded.Except(given).FirstOrDefault() is { } missing)
        {
            var option = missing.Binding is null ? "--plugin" : "--native";
            var name = PlainText.Printable(Label(missing));
            throw new BadInputException(
                given.Any(file => Label(file) == Label(missing))
                    ? $"That run measured another build of {name}, whose SHA-256 is {PlainText.Of(missing.Sha256)}. "
                        + "Give that build, or start a new run."
                    : $"That run measured {name}, and a saved run never loads code. Give the same {option} again."
            );
        }

        if (given.Except(recorded).FirstOrDefault() is { } extra)
        {
            throw new BadInputException($"That run began without {Label(extra)}. Leave it out, or start a new run.");
        }
    }

    private static string Label(CodeFile file) => file.Binding is null ? file.Name : $"{file.Name} as {file.Binding}";
}
