using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Macs;
using Org.BouncyCastle.Crypto.Parameters;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>BouncyCastle's hashes, and HMAC over them.</summary>
internal static class BouncyCastleDigest
{
    public static DigestFactory Factory(Func<IDigest> create) =>
        new(Provider.BouncyCastle, () => new Hash(create()), () => new Hmac(new HMac(create())));

    /// <summary>For a function that fills an output of any length.</summary>
    public static DigestFactory Extendable(Func<IXof> create) => new(Provider.BouncyCastle, () => new Xof(create()));

    private sealed class Xof(IXof xof) : Digest
    {
        public override void Compute(ReadOnlySpan<byte> input, Span<byte> output)
        {
            xof.BlockUpdate(input);
            xof.OutputFinal(output);
        }
    }

    private sealed class Hash(IDigest digest) : Digest
    {
        public override void Compute(ReadOnlySpan<byte> input, Span<byte> output)
        {
            digest.BlockUpdate(input);
            digest.DoFinal(output);
        }
    }

    private sealed class Hmac(HMac mac) : Digest
    {
        public override void SetKey(byte[] key) => mac.Init(new KeyParameter(key));

        public override void Compute(ReadOnlySpan<byte> input, Span<byte> output)
        {
            mac.BlockUpdate(input);
            mac.DoFinal(output);
        }
    }
}
