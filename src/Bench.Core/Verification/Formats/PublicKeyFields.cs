using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Org.BouncyCastle.Asn1.X9;
using Org.BouncyCastle.Math;

namespace Bench.Core.Verification.Formats;

/// <summary>Puts the numbers of a published test case into the forms that providers take.</summary>
internal static class PublicKeyFields
{
    /// <summary>Names the algorithm, as <c>ecdsa-p256</c>.</summary>
    public static X9ECParameters SetCurve(this VectorBuilder vector, string scheme, string curve)
    {
        vector.Algorithm = $"{scheme}-{Spelling.Normalise(curve)}";
        return ECNamedCurveTable.GetByName(curve)
            ?? throw new UnsupportedVectorException("the catalogue has no such curve");
    }

    public static void SetPoint(this VectorBuilder vector, string name, X9ECParameters curve, byte[] x, byte[] y)
    {
        var width = curve.Curve.FieldElementEncodingLength;
        vector.Set(name, [4, .. Pad(x, width), .. Pad(y, width)]);
    }

    /// <summary>Sets the output to r ‖ s.</summary>
    public static void SetSignature(this VectorBuilder vector, byte[] r, byte[] s, int orderBytes) =>
        vector.Set("output", [.. Pad(r, orderBytes), .. Pad(s, orderBytes)]);

    public static int OrderBytes(this X9ECParameters curve) => (curve.N.BitLength + 7) / 8;

    /// <summary>Sets an ECDH private key, and the public key that belongs to it.</summary>
    public static void SetKeyPair(this VectorBuilder vector, X9ECParameters curve, byte[] key)
    {
        var number = new BigInteger(1, key);
        UnsupportedVectorException.ThrowIf(
            number.SignValue == 0 || number.CompareTo(curve.N) >= 0,
            "its private key is outside the curve's range"
        );
        vector.Set("key", key);
        vector.Set("publicKey", curve.G.Multiply(number).GetEncoded(compressed: false));
    }

    /// <summary>NIST's ECDH multiplies by the cofactor, which changes the secret on the binary curves.</summary>
    public static void SetCofactorSecret(this VectorBuilder vector, X9ECParameters curve, byte[] secret) =>
        vector.Set(
            curve.H.Equals(BigInteger.One) ? "output" : "cofactorOutput",
            Pad(secret, curve.Curve.FieldElementEncodingLength)
        );

    /// <summary>Names the algorithm too.</summary>
    public static void SetRsaKey(this VectorBuilder vector, byte[] modulus, byte[] exponent)
    {
        vector.Algorithm = $"rsa-{8 * modulus.Length}";
        vector.Set("n", modulus);
        vector.Set("e", exponent);
    }

    /// <summary>Call it after <see cref="SetRsaKey"/>.</summary>
    public static void SetPss(this VectorBuilder vector, int saltBytes)
    {
        vector.Algorithm = vector.Algorithm.Replace("rsa-", "rsa-pss-", StringComparison.Ordinal);
        vector.Set("saltBytes", saltBytes);
    }

    /// <summary>Names the algorithm too, and returns the width of r and s.</summary>
    /// <param name="prefix">What stands before the names p, q, g and y.</param>
    public static int SetDsaKey(this VectorBuilder vector, TestCase test, string prefix = "")
    {
        var (p, q) = (test.GetNumber(prefix + "p"), test.GetNumber(prefix + "q"));
        vector.Algorithm = $"dsa-{8 * p.Length}";
        vector.Set("p", p);
        vector.Set("q", q);
        vector.Set("g", test.GetNumber(prefix + "g"));
        vector.Set("publicKey", test.GetNumber(prefix + "y"));
        return q.Length;
    }

    /// <summary>Sets the private key and the nonce of DSA or ECDSA, where the test case has both.</summary>
    public static void SetSigningKey(this VectorBuilder vector, TestCase test, string keyName)
    {
        if (test.HasValue(keyName) && test.HasValue("k") && !vector.MustBeRejected)
        {
            vector.Set("key", test.GetNumber(keyName));
            vector.Set("k", test.GetNumber("k"));
        }
    }

    // A number that is too large keeps its bytes, and so makes a key or signature of the wrong length.
    private static byte[] Pad(byte[] number, int width) => [.. new byte[Math.Max(0, width - number.Length)], .. number];
}
