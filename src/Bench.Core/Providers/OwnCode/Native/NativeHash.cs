using System.Runtime.InteropServices;
using Bench.Plugins;

namespace Bench.Core.Providers.OwnCode.Native;

/// <summary><c>crypto_hash(out, in, inlen)</c>.</summary>
internal sealed unsafe class NativeHash(SupercopLibrary library) : HashPlugin
{
    private const int MaxDigestBytes = 1024;

    // PQClean's hashes return nothing, so the status is not read; the digest is checked anyway.
    private readonly delegate* unmanaged[Cdecl]<byte*, byte*, ulong, void> hash = (delegate* unmanaged[Cdecl]<
        byte*,
        byte*,
        ulong,
        void>)
        library.Function("");

    // C code may assume that its output is not its input, and the wrong function may write a longer digest.
    private readonly byte[] output = new byte[MaxDigestBytes];

    public override void Hash(ReadOnlySpan<byte> message, Span<byte> digest)
    {
        fixed (
            byte* @out = output,
                @in = &MemoryMarshal.GetReference(message)
        )
        {
            hash(@out, @in, (ulong)message.Length);
        }

        output.AsSpan(0, digest.Length).CopyTo(digest);
    }
}
