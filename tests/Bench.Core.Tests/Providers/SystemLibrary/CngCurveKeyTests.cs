using System.Security.Cryptography;
using Bench.Core.Providers.SystemLibrary;
using Bench.Core.Schemes.PublicKey;
using Bench.Core.Verification;
using BigInteger = Org.BouncyCastle.Math.BigInteger;

namespace Bench.Core.Tests.Providers.SystemLibrary;

public sealed class CngCurveKeyTests
{
    [Theory]
    [InlineData("secp160r1", 21)]
    [InlineData("p256", 32)]
    [InlineData("p521", 66)]
    public void A_key_goes_into_CNG_and_comes_back(string name, int fieldWidth)
    {
        var curve = Curve(name);
        var keys = new SystemCurveKeys(curve, isCng: true);
        foreach (var vector in KnownAnswers.For(EcdsaScheme.Id(curve)))
        {
            var point = vector.GetBytes("publicKey");
            foreach (var privateKey in new[] { vector.GetBytes("key"), null })
            {
                using var cng = new FakeCngKey(curve);

                cng.ImportParameters(keys.Parameters(point, privateKey));

                Assert.Equal(fieldWidth, cng.ExportParameters(includePrivateParameters: false).Q.X!.Length);
                Assert.Equal(point, keys.PublicKey(cng));
            }
        }
    }

    [Fact]
    public void CNG_refuses_secp160r1_as_OpenSSL_takes_it()
    {
        var curve = Curve("secp160r1");
        var vector = KnownAnswers.For(EcdsaScheme.Id(curve)).First();
        var forOpenSsl = new SystemCurveKeys(curve, isCng: false).Parameters(
            vector.GetBytes("publicKey"),
            vector.GetBytes("key")
        );
        using var cng = new FakeCngKey(curve);

        Assert.Throws<CryptographicException>(() => cng.ImportParameters(forOpenSsl));
    }

    private static EllipticCurve Curve(string name) => EllipticCurve.All.Single(curve => curve.Names[0] == name);

    /// <summary>
    /// A key blob as dotnet/runtime#129003 describes it: X, Y and D are as wide as the order, and a coordinate starts
    /// at the left of its field.
    /// </summary>
    private sealed class FakeCngKey(EllipticCurve curve) : ECAlgorithm
    {
        private Org.BouncyCastle.Math.EC.ECPoint? point;

        private int Width => (curve.Domain.N.BitLength + 7) / 8;

        public override void ImportParameters(ECParameters parameters)
        {
            parameters.Validate();
            Require(parameters.Q.X!.Length == Width);
            point = curve.Domain.Curve.CreatePoint(Read(parameters.Q.X), Read(parameters.Q.Y!));
            Require(point.IsValid());
            Require(parameters.D is null || curve.Domain.G.Multiply(new BigInteger(1, parameters.D)).Equals(point));
        }

        public override ECParameters ExportParameters(bool includePrivateParameters) =>
            new()
            {
                Q = new ECPoint { X = Write(point!.XCoord.GetEncoded()), Y = Write(point.YCoord.GetEncoded()) },
            };

        private static void Require(bool holds)
        {
            if (!holds)
            {
                throw new CryptographicException("The parameter is incorrect.");
            }
        }

        private BigInteger Read(byte[] field) => new(1, field, 0, curve.FieldBytes);

        private byte[] Write(byte[] coordinate) => [.. coordinate, .. new byte[Width - coordinate.Length]];
    }
}
