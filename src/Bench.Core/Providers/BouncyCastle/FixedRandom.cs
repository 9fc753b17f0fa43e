using Org.BouncyCastle.Security;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>Hands out a vector's bytes where the library asks for random ones.</summary>
internal sealed class FixedRandom(byte[] bytes) : SecureRandom(null)
{
    private int used;

    public override void NextBytes(byte[] buf) => NextBytes(buf.AsSpan());

    public override void NextBytes(byte[] buf, int off, int len) => NextBytes(buf.AsSpan(off, len));

    public override void NextBytes(Span<byte> buffer)
    {
        if (buffer.Length > bytes.Length - used)
        {
            throw new InvalidOperationException($"{bytes.Length} bytes are too few for the seed or randomness");
        }

        bytes.AsSpan(used, buffer.Length).CopyTo(buffer);
        used += buffer.Length;
    }
}
