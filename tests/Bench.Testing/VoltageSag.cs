namespace Bench.Testing;

/// <summary>
/// A gauge that gives its level as charge times a filtered voltage. Current pulls the voltage down, so the level falls
/// further under load than the energy used, and recovers at rest.
/// </summary>
public sealed record VoltageSag(double JoulesPerWatt, double FilterSeconds)
{
    /// <summary>The joules that the level lacks after some more seconds at a power.</summary>
    /// <param name="joules">What it lacked before; null for a device that has long drawn this power.</param>
    public double After(double? joules, double watts, double seconds)
    {
        var settled = JoulesPerWatt * watts;
        return settled + (((joules ?? settled) - settled) * Math.Exp(-seconds / FilterSeconds));
    }
}
