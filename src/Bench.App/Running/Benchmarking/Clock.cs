using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace Bench.App.Running.Benchmarking;

internal static class Clock
{
    /// <summary>Finer than <see cref="Stopwatch.GetElapsedTime(long)"/>, which rounds to 100 ns.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static double NanosecondsSince(long timestamp) =>
        (Stopwatch.GetTimestamp() - timestamp) * 1e9 / Stopwatch.Frequency;
}
