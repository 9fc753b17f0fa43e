using Bench.Core.Primitives;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>A modulus length for RSA, DSA or Diffie-Hellman.</summary>
/// <param name="Strength">Bits of security by the number field sieve, as SP 800-56B rounds them.</param>
internal sealed record ModulusSize(int Bits, int Strength)
{
    public static IReadOnlyList<ModulusSize> All { get; } =
    [new(512, 56), new(768, 72), new(1024, 80), new(1536, 96), new(2048, 112), new(3072, 128), new(4096, 152)];

    public int Bytes => Bits / 8;

    /// <summary>n, d and the five values for the Chinese remainder theorem.</summary>
    public int RsaKeyBytes => (2 * Bytes) + (5 * Bytes / 2);

    public Security Security =>
        ClassicalSecurity.Of(Strength, Bits <= 768 ? "moduli of this size have been broken in public" : null);
}
