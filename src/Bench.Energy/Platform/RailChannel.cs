using System.Text.RegularExpressions;

namespace Bench.Energy.Platform;

/// <summary>One rail, or the sum of rails that are known not to overlap.</summary>
/// <param name="Parts">Indexes into <see cref="IRails.Names"/>.</param>
/// <param name="Preference">Lower is a better default; null where the channel must be asked for by name.</param>
internal sealed partial record RailChannel(string Name, string Boundary, int[] Parts, int? Preference)
{
    /// <summary>It may take in what goes to charge the battery. That differs between makers.</summary>
    public bool SeesCharging => Boundary is Sources.Boundary.System or Sources.Boundary.DcInput;

    /// <summary>
    /// Every channel that these rails offer, the best default first. A name is all that tells what a rail covers.
    /// </summary>
    public static RailChannel[] From(IReadOnlyList<string> rails)
    {
        var channels = rails.Select((name, index) => Classify(name, index)).ToList();
        AddSum("package", Sources.Boundary.CpuPackage, 1, IsPackage);

        // In Microsoft's naming NAME_PART lies inside NAME, so a part whose parent is present is already counted.
        AddSum("CPU", Sources.Boundary.CpuCores, 2, name =>
            IsInside(name, "CPU") && !rails.Any(other => IsInside(name, other))
        );
        return [.. channels.OrderBy(channel => channel.Preference ?? int.MaxValue)];

        void AddSum(string name, string boundary, int preference, Func<string, bool> isPart)
        {
            int[] parts = [.. Enumerable.Range(0, rails.Count).Where(index => isPart(rails[index]))];
            if (parts is [var only])
            {
                channels[only] = channels[only] with { Boundary = boundary, Preference = preference };
            }
            else if (parts.Length > 1)
            {
                channels.Add(new RailChannel(name, boundary, parts, preference));
            }
        }
    }

    public static bool IsPackage(string name) => Package().IsMatch(name);

    /// <summary>Null unless every part answered.</summary>
    public RailValue? Sum(RailValue?[] values)
    {
        var sum = new RailValue(0, 0) { IsUnwired = true };
        foreach (var part in Parts)
        {
            if (values[part] is not { } value)
            {
                return null;
            }

            sum = new RailValue(sum.Joules + value.Joules, sum.Watts + value.Watts, sum.Fault ?? value.Fault)
            {
                IsUnwired = sum.IsUnwired && value.IsUnwired,
            };
        }

        return sum;
    }

    private static bool IsInside(string name, string parent) =>
        name.StartsWith(parent + "_", StringComparison.OrdinalIgnoreCase);

    private static RailChannel Classify(string name, int index) =>
        name.ToUpperInvariant() switch
        {
            "SYS" or "SYSTEM" => new(name, Sources.Boundary.System, [index], 0),
            "CPU" => new(name, Sources.Boundary.CpuCores, [index], 2),
            "SOC" or "CURRENT SOCKET ENERGY" => new(name, Sources.Boundary.CpuPackage, [index], 3),
            "APU ENERGY" => new(name, Sources.Boundary.CpuPackage, [index], 4),
            "VDDCR_VDD ENERGY" => new(name, Sources.Boundary.CpuCores, [index], 5),

            // RAPL's platform zone is implausible on some machines, so the package comes first.
            "PSYS" => new(name, Sources.Boundary.System, [index], 6),
            "PSU_USB" => new(name, Sources.Boundary.DcInput, [index], null),
            "CORE" or "RAPL_PACKAGE0_PP0" => new(name, Sources.Boundary.CpuCores, [index], null),
            _ => new(name, Sources.Boundary.Rail, [index], null),
        };

    [GeneratedRegex(@"^(RAPL_Package\d+_PKG|package-\d+(-die-\d+)?)$", RegexOptions.IgnoreCase)]
    private static partial Regex Package();
}
