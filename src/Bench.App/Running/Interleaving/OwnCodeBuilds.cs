using Bench.App.Running.OwnCode;
using Bench.Core.Primitives;
using Bench.Core.Providers.OwnCode;
using Bench.Core.Results;

namespace Bench.App.Running.Interleaving;

/// <summary>Two builds of a user's plug-in or library.</summary>
internal sealed record OwnCodeBuilds(UserCode Old, UserCode New) : IDisposable
{
    /// <summary>Null where neither argument is a plug-in's file, or a library as <c>--native</c> takes it.</summary>
    public static OwnCodeBuilds? Open(string old, string now, CancellationToken interrupted) =>
        IsOwnCode(old) || IsOwnCode(now)
            ? new(new([SourceOf(old)], interrupted), new([SourceOf(now)], interrupted))
            : null;

    /// <summary>The catalogue's providers are the same on both sides, so they are left out.</summary>
    public RunPlan KeepSharedCases(RunPlan plan)
    {
        var shared = plan.Cases.Where(one => Old.Offers(one) && New.Offers(one)).ToList();
        if (shared.Count == 0)
        {
            throw new BadInputException(
                "None of the chosen cases is in both builds. They need the same algorithm and provider's name; "
                    + "`cryptobench list` shows them, given --plugin or --native."
            );
        }

        foreach (var (algorithm, provider) in Old.Contents.Except(New.Contents))
        {
            Progress.Say($"warning: only the old build has {algorithm} from {provider}, so it is left out.");
        }

        foreach (var (algorithm, provider) in New.Contents.Except(Old.Contents))
        {
            Progress.Say($"warning: only the new build has {algorithm} from {provider}, so it is left out.");
        }

        return plan with
        {
            Cases = shared,
        };
    }

    public void Dispose()
    {
        Old.Dispose();
        New.Dispose();
    }

    private static bool IsLibrary(string argument) => !Path.Exists(argument) && argument.Contains('=');

    private static bool IsOwnCode(string argument) =>
        IsLibrary(argument)
        || (argument.EndsWith(".dll", StringComparison.OrdinalIgnoreCase) && !ProgramBuild.IsProgram(argument));

    private static CodeSource SourceOf(string argument) =>
        IsLibrary(argument) ? CodeSource.Library(argument) : CodeSource.Plugin(argument);
}
