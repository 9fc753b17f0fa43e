using System.Numerics;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Providers.SystemLibrary;

internal sealed class SystemBigIntegers(int bits, ExponentRange? exponents)
    : ModularArithmetic<BigInteger>(Primitives.Provider.System, bits, exponents)
{
    public override string Remark =>
        "This is .NET's managed BigInteger, not the system's cryptographic library."
        + (OffersEveryOperation ? " It has no inverse, so mod-inverse is extended Euclid on its operators." : "");

    protected override BigInteger Import(BigInteger number) => number;

    protected override BigInteger Export(BigInteger number) => number;

    protected override BigInteger Mod(BigInteger a, BigInteger modulus) => a % modulus;

    protected override BigInteger ModAdd(BigInteger a, BigInteger b, BigInteger modulus) =>
        a + b is var sum && sum >= modulus ? sum - modulus : sum;

    protected override BigInteger ModMultiply(BigInteger a, BigInteger b, BigInteger modulus) => a * b % modulus;

    protected override BigInteger ModPow(BigInteger a, BigInteger exponent, BigInteger modulus) =>
        BigInteger.ModPow(a, exponent, modulus);

    protected override BigInteger ModInverse(BigInteger a, BigInteger modulus)
    {
        var (previous, remainder, previousFactor, factor) = (modulus, a, BigInteger.Zero, BigInteger.One);
        while (!remainder.IsZero)
        {
            var (quotient, rest) = BigInteger.DivRem(previous, remainder);
            (previous, remainder, previousFactor, factor) = (
                remainder,
                rest,
                factor,
                previousFactor - (quotient * factor)
            );
        }

        return previousFactor.Sign < 0 ? previousFactor + modulus : previousFactor;
    }
}
