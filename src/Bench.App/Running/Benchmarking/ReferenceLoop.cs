using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace Bench.App.Running.Benchmarking;

/// <summary>
/// A fixed piece of work, timed between iterations. It keeps all of a core's integer units busy, so it slows down when
/// the core is shared with another hardware thread, is of a slower kind, or has lowered its clock.
/// </summary>
internal static class ReferenceLoop
{
    private const int Passes = 10_000;

    private static ulong sink;

    // Compiled once and fully, so that it is the same code in every process.
    [MethodImpl(MethodImplOptions.AggressiveOptimization | MethodImplOptions.NoInlining)]
    public static double Nanoseconds()
    {
        var start = Stopwatch.GetTimestamp();
        ulong a = sink;
        ulong b = 2;
        ulong c = 3;
        ulong d = 4;
        ulong e = 5;
        ulong f = 6;
        ulong g = 7;
        ulong h = 8;
        for (ulong pass = 0; pass < Passes; pass++)
        {
            (a, b, c, d) = (a + pass, b ^ pass, c + pass, d ^ pass);
            (e, f, g, h) = (e ^ a, f + b, g ^ c, h + d);
            (a, b, c, d) = (a ^ pass, b + pass, c ^ pass, d + pass);
            (e, f, g, h) = (e + a, f ^ b, g + c, h ^ d);
            (a, b, c, d) = (a + pass, b ^ pass, c + pass, d ^ pass);
            (e, f, g, h) = (e ^ a, f + b, g ^ c, h + d);
        }

        sink = a ^ b ^ c ^ d ^ e ^ f ^ g ^ h;
        return Clock.NanosecondsSince(start);
    }

    /// <summary>
    /// The core's clock rate. Each addition and exclusive or waits for the one before, and takes one cycle on the
    /// x86-64 and ARM64 cores of today. Their operands are registers, since some cores add a constant in no time.
    /// </summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization | MethodImplOptions.NoInlining)]
    public static double Gigahertz()
    {
        const int CyclesPerPass = 16;
        const int ChainPasses = 2000;
        var start = Stopwatch.GetTimestamp();
        var chain = sink;
        var b = (ulong)start;
        var c = ~b;
        for (var pass = 0; pass < ChainPasses; pass++)
        {
            chain = (((chain + b) ^ c) + b) ^ c;
            chain = (((chain + b) ^ c) + b) ^ c;
            chain = (((chain + b) ^ c) + b) ^ c;
            chain = (((chain + b) ^ c) + b) ^ c;
        }

        sink = chain;
        return CyclesPerPass * ChainPasses / Clock.NanosecondsSince(start);
    }
}
