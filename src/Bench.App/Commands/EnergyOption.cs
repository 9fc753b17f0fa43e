using System.CommandLine;
using Bench.Energy.Platform;

namespace Bench.App.Commands;

/// <summary>The <c>--energy SOURCE</c> option of every command that reads a source.</summary>
internal static class EnergyOption
{
    /// <param name="others">What the command takes besides real sources.</param>
    public static Option<string> Create(params string[] others) =>
        new("--energy")
        {
            HelpName = "SOURCE",
            Description =
                $"Where joules come from; auto, the device's own best sensor, by default. One of: {string.Join("  ", EnergySources.Kinds.Select(kind => kind.Usage).Concat(others))}",
        };
}
