namespace Bench.Core.Analysis.Models;

internal static class Shares
{
    /// <summary>Cryptography's part of the device's power while it runs, from 0 to 1.</summary>
    /// <param name="cryptoWatts">Net of <paramref name="baseWatts"/>.</param>
    public static double OfPower(double cryptoWatts, double baseWatts) => cryptoWatts / (cryptoWatts + baseWatts);

    /// <summary>The fixed part of a cost, such as a session's handshake, from 0 to 1.</summary>
    public static double OfFixed(CostLine cost, double bytes) => cost.Fixed / cost.At(bytes);
}
