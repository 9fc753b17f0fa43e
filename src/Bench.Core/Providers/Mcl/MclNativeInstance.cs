using System.Runtime.InteropServices;

namespace Bench.Core.Providers.Mcl;

/// <summary>A loaded native mcl. It stays loaded until the process ends.</summary>
internal sealed unsafe class MclNativeInstance(nint library, string fileName) : IMclInstance
{
    /// <summary>Without its folder, which may hold a user's name.</summary>
    public string FileName => fileName;

    public MclFunction Function(string name)
    {
        if (!NativeLibrary.TryGetExport(library, name, out var address))
        {
            throw new MclException($"does not export {name}. Use mcl 3.06 or later");
        }

        // In the C convention the caller clears up, so a function never notices words beyond its own.
        var function = (delegate* unmanaged[Cdecl]<nint, nint, nint, nint, nint, int>)address;
        return (a, b, c, d, e) => function(a, b, c, d, e);
    }

    public nint Allocate(int bytes) => (nint)NativeMemory.Alloc((nuint)bytes);

    public void Free(nint address) => NativeMemory.Free((void*)address);

    public Span<byte> Memory(nint address, int bytes) => new((void*)address, bytes);
}
