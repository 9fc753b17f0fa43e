using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Math;

namespace Bench.Core.Providers.BouncyCastle;

internal sealed class BouncyCastleBigIntegers(int bits, ExponentRange? exponents)
    : ModularArithmetic<BigInteger>(Primitives.Provider.BouncyCastle, bits, exponents)
{
    protected override BigInteger Import(System.Numerics.BigInteger number) => new(1, Bytes(number));

    protected override System.Numerics.BigInteger Export(BigInteger number) =>
        new(number.ToByteArray(), isBigEndian: true);

    protected override BigInteger Mod(BigInteger a, BigInteger modulus) => a.Mod(modulus);

    protected override BigInteger ModAdd(BigInteger a, BigInteger b, BigInteger modulus) =>
        a.Add(b) is var sum && sum.CompareTo(modulus) >= 0 ? sum.Subtract(modulus) : sum;

    protected override BigInteger ModMultiply(BigInteger a, BigInteger b, BigInteger modulus) =>
        a.Multiply(b).Mod(modulus);

    protected override BigInteger ModInverse(BigInteger a, BigInteger modulus) => a.ModInverse(modulus);

    protected override BigInteger ModPow(BigInteger a, BigInteger exponent, BigInteger modulus) =>
        a.ModPow(exponent, modulus);
}
