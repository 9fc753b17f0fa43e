namespace Bench.Core.Providers.Mcl;

/// <summary>
/// A function of mcl's C interface. Each takes at most five words; what a void one returns means nothing.
/// </summary>
internal delegate int MclFunction(nint a = 0, nint b = 0, nint c = 0, nint d = 0, nint e = 0);

/// <summary>A way to reach mcl: its functions, and the memory that they can see.</summary>
internal interface IMclInstance
{
    /// <exception cref="MclException">There is no such export.</exception>
    MclFunction Function(string name);

    nint Allocate(int bytes);

    void Free(nint address);

    /// <summary>Valid until the next call into mcl, which may move its memory.</summary>
    Span<byte> Memory(nint address, int bytes);
}
