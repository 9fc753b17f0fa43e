namespace Bench.Energy.Sources;

/// <summary>What a figure in joules includes. Figures from different boundaries cannot be ranked together.</summary>
internal static class Boundary
{
    /// <summary>The whole device, as its battery sees it.</summary>
    public const string Battery = "battery";

    /// <summary>The whole device, by a rail inside it.</summary>
    public const string System = "system";
    public const string CpuPackage = "cpu-package";
    public const string CpuCores = "cpu-cores";

    /// <summary>Some other part, which the channel's name identifies.</summary>
    public const string Rail = "rail";

    /// <summary>The device's DC supply lead, after the charger.</summary>
    public const string DcInput = "dc-input";

    /// <summary>The socket, so the charger's losses too.</summary>
    public const string Wall = "wall";

    /// <summary>Whatever the user wired the meter to.</summary>
    public const string External = "external";
}
