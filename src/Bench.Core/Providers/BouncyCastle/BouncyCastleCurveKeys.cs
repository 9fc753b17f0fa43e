using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Generators;
using Org.BouncyCastle.Crypto.Parameters;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>What ECDSA and ECDH share.</summary>
internal static class BouncyCastleCurveKeys
{
    public const string GenericArithmeticRemark =
        "BouncyCastle has only generic arithmetic for this curve, so it is slower than some larger ones.";

    public static bool HasGenericArithmetic(EllipticCurve curve) => !curve.HasCustomArithmetic;

    public static ECKeyPairGenerator Generator(EllipticCurve curve)
    {
        var generator = new ECKeyPairGenerator();
        generator.Init(new ECKeyGenerationParameters(curve.Domain, CryptoServicesRegistrar.GetSecureRandom()));
        return generator;
    }

    /// <summary>Decodes a point, and checks that it lies in the curve's group.</summary>
    public static ECPublicKeyParameters PublicKey(EllipticCurve curve, byte[] point) =>
        new(curve.Domain.Curve.DecodePoint(point), curve.Domain);
}
