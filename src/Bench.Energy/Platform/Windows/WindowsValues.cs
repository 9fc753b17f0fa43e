using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Bench.Energy.Platform.Windows;

/// <summary>What Windows' answers about its settings and its cores mean.</summary>
internal static class WindowsValues
{
    private const int FirstBuildOf24H2 = 26100;

    /// <param name="optOut">The registry's <c>DisableUserPresenceQos</c>.</param>
    public static bool ThrottlesWithoutInput(int build, object? optOut) => build >= FirstBuildOf24H2 && optOut is not 1;

    // Windows' own names are translated, and a custom plan's may be personal.
    public static string PlanName(Guid plan) =>
        plan == Win32Constants.BalancedPlan ? "balanced"
        : plan == Win32Constants.HighPerformancePlan ? "high performance"
        : plan == Win32Constants.PowerSaverPlan ? "power saver"
        : "custom";

    public static string ModeName(Guid overlay) =>
        overlay.ToString() switch
        {
            "00000000-0000-0000-0000-000000000000" => "balanced",
            "961cc777-2547-4f9d-8174-7d86181b8a7a" => "best efficiency",
            "3af9b8d9-7c97-431d-ad78-34a8bfea439f" => "better performance",
            "ded574b5-45a0-4f42-8737-46345c09c238" => "best performance",
            _ => "custom",
        };

    /// <summary>The hottest zone. One that is not wired reads 0 °C or absolute zero.</summary>
    public static double? Celsius(IEnumerable<long> tenthsOfKelvin) =>
        tenthsOfKelvin
            .Select(tenths => (double?)(tenths / 10.0) - 273.15)
            .Where(celsius => celsius is > 1 and < 150)
            .Max();

    /// <summary>
    /// The cores of the first processor group, which is as far as an affinity mask reaches. A higher efficiency class
    /// is the faster core.
    /// </summary>
    public static IReadOnlyList<Core> Cores(ReadOnlySpan<byte> cpuSets, ulong allowedMask)
    {
        var cores = new List<Core>();
        while (
            MemoryMarshal.TryRead(cpuSets, out CpuSet set)
            && set.Size >= Unsafe.SizeOf<CpuSet>()
            && set.Size <= cpuSets.Length
        )
        {
            if (set is { Type: 0, Group: 0 })
            {
                cores.Add(
                    new Core(
                        set.LogicalProcessorIndex,
                        set.EfficiencyClass,
                        ((allowedMask >> set.LogicalProcessorIndex) & 1) != 0
                    )
                );
            }

            cpuSets = cpuSets[(int)set.Size..];
        }

        return cores;
    }
}
