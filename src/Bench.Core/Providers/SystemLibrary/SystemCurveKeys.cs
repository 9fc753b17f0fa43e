using System.Security.Cryptography;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Asn1.Sec;

namespace Bench.Core.Providers.SystemLibrary;

/// <summary>
/// Curves and keys in the form that .NET wants, for ECDSA and ECDH. X, Y and the private key must be equally wide, and
/// on secp160r1 a private key can be a byte wider than a coordinate.
/// </summary>
/// <param name="isCng">CNG makes all three as wide as the order, with the spare zero after each coordinate.</param>
internal sealed class SystemCurveKeys(EllipticCurve curve, bool isCng)
{
    // OpenSSL and Apple find a curve by its number, CNG by a name of its own.
    public ECCurve Named { get; } =
        ECCurve.CreateFromOid(new Oid(SecNamedCurves.GetOid(curve.SecName).Id, curve.CngName));

    public static SystemCurveKeys For(EllipticCurve curve) => new(curve, OperatingSystem.IsWindows());

    /// <param name="privateKey">Null for a peer's key.</param>
    public ECParameters Parameters(byte[] point, byte[]? privateKey)
    {
        if (point.Length != curve.PointBytes || point[0] != 4)
        {
            throw new CryptographicException(".NET takes only uncompressed points");
        }

        var minWidth = isCng ? Math.Max(curve.FieldBytes, curve.OrderBytes) : curve.FieldBytes;
        var d = privateKey is null ? null : UnsignedInteger.ToFixedWidth(privateKey, minWidth);
        var width = d?.Length ?? minWidth;
        return new ECParameters
        {
            Curve = Named,
            Q = new ECPoint
            {
                X = Pad(point.AsSpan(1, curve.FieldBytes), width),
                Y = Pad(point.AsSpan(1 + curve.FieldBytes), width),
            },
            D = d,
        };
    }

    /// <summary>As 04 ‖ x ‖ y. Exporting also forces a key that is made lazily.</summary>
    public byte[] PublicKey(ECAlgorithm key)
    {
        var point = key.ExportParameters(includePrivateParameters: false).Q;
        return [4, .. Unpad(point.X!), .. Unpad(point.Y!)];
    }

    private byte[] Pad(ReadOnlySpan<byte> coordinate, int width) =>
        isCng
            ? [.. coordinate, .. new byte[width - coordinate.Length]]
            : UnsignedInteger.ToFixedWidth(coordinate, width);

    private byte[] Unpad(byte[] coordinate) =>
        isCng ? coordinate[..curve.FieldBytes] : UnsignedInteger.ToFixedWidth(coordinate, curve.FieldBytes);
}
