using System.CommandLine;
using Bench.Core.Primitives;

namespace Bench.App.Commands;

/// <summary>The <c>--mcl PATH</c> option of every command that looks at providers.</summary>
internal static class MclOption
{
    public static Option<string?> Create() =>
        new("--mcl")
        {
            Description =
                "Herumi's native mcl: the library, or a folder or NuGet package that holds it. The default is "
                + "CRYPTOBENCH_MCL.",
            HelpName = "PATH",
        };

    /// <summary>Call before the catalogue is used. The path goes into the environment, which workers inherit.</summary>
    public static void Apply(string? path)
    {
        if (path is null)
        {
            return;
        }

        if (!Path.Exists(path))
        {
            throw new BadInputException(
                $"--mcl names '{path}', which does not exist. Give the library's file, or a folder or NuGet package "
                    + "that holds it."
            );
        }

        Environment.SetEnvironmentVariable("CRYPTOBENCH_MCL", Path.GetFullPath(path));
    }
}
