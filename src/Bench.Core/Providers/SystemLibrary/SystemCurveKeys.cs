using System.Security.Cryptography;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Asn1.Sec;

namespace Bench.Core.Providers.SystemLibrary;

/// <summary>Curves and keys in the form that .NET wants, for ECDSA and ECDH.</summary>
internal static class SystemCurveKeys
{
    // OpenSSL and Apple find a curve by its number, CNG by a name of its own.
    public static ECCurve Named(EllipticCurve curve) =>
        ECCurve.CreateFromOid(new Oid(SecNamedCurves.GetOid(curve.SecName).Id, curve.CngName));

    /// <param name="privateKey">Null for a peer's key.</param>
    public static ECParameters Parameters(EllipticCurve curve, byte[] point, byte[]? privateKey)
    {
        if (point.Length != curve.PointBytes || point[0] != 4)
        {
            throw new CryptographicException(".NET takes only uncompressed points");
        }

        // The three must be equally wide, and a key of secp160r1 can be wider than a coordinate.
        var d = privateKey is null ? null : UnsignedInteger.ToFixedWidth(privateKey, curve.FieldBytes);
        var width = d?.Length ?? curve.FieldBytes;
        return new ECParameters
        {
            Curve = Named(curve),
            Q = new ECPoint
            {
                X = UnsignedInteger.ToFixedWidth(point.AsSpan(1, curve.FieldBytes), width),
                Y = UnsignedInteger.ToFixedWidth(point.AsSpan(1 + curve.FieldBytes), width),
            },
            D = d,
        };
    }

    /// <summary>As 04 ‖ x ‖ y. Exporting also forces a key that is made lazily.</summary>
    public static byte[] PublicKey(EllipticCurve curve, ECAlgorithm key)
    {
        var point = key.ExportParameters(includePrivateParameters: false).Q;
        return
        [
            4,
            .. UnsignedInteger.ToFixedWidth(point.X, curve.FieldBytes),
            .. UnsignedInteger.ToFixedWidth(point.Y, curve.FieldBytes),
        ];
    }
}
