using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Org.BouncyCastle.Asn1.X9;
using Org.BouncyCastle.Crypto.EC;
using Org.BouncyCastle.Crypto.Parameters;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>A curve of SEC 2.</summary>
/// <param name="names">The name in ids first, then the other names that the curve goes by.</param>
internal sealed class EllipticCurve(string secName, int fieldBits, int orderBits, int strength, params string[] names)
{
    // The custom curves are up to ten times faster; secp112r1 alone lacks one.
    private readonly Lazy<ECDomainParameters> domain = new(() =>
        new ECDomainParameters(CustomNamedCurves.GetByName(secName) ?? ECNamedCurveTable.GetByName(secName))
    );

    public static IReadOnlyList<EllipticCurve> All { get; } =
    [
        new("secp112r1", 112, 112, 56) { CngName = "secP112r1", HasCustomArithmetic = false },
        new("secp160r1", 160, 161, 80) { CngName = "secP160r1" },
        new("secp224r1", 224, 224, 112, "p224", "nistp224") { CngName = "nistP224" },
        new("secp256r1", 256, 256, 128, "p256", "nistp256", "prime256v1") { CngName = "nistP256" },
        new("secp384r1", 384, 384, 192, "p384", "nistp384") { CngName = "nistP384" },
        new("secp521r1", 521, 521, 256, "p521", "nistp521") { CngName = "nistP521" },
        new("secp256k1", 256, 256, 128) { CngName = "secP256k1" },
        new("sect163k1", 163, 163, 80, "sect163k1", "k163") { IsBinary = true },
        new("sect163r2", 163, 163, 80, "sect163r2", "b163") { IsBinary = true },
        new("sect193r1", 193, 193, 96) { IsBinary = true },
        new("sect233k1", 233, 232, 112, "sect233k1", "k233") { IsBinary = true },
        new("sect233r1", 233, 233, 112, "sect233r1", "b233") { IsBinary = true },
        new("sect283k1", 283, 281, 128, "sect283k1", "k283") { IsBinary = true },
        new("sect283r1", 283, 282, 128, "sect283r1", "b283") { IsBinary = true },
        new("sect409k1", 409, 407, 192, "sect409k1", "k409") { IsBinary = true },
        new("sect409r1", 409, 409, 192, "sect409r1", "b409") { IsBinary = true },
    ];

    public string SecName { get; } = secName;

    /// <summary>The name in ids comes first.</summary>
    public IReadOnlyList<string> Names { get; } = [.. names.Append(secName).Distinct()];

    /// <summary>The field is GF(2^m), not a prime field.</summary>
    public bool IsBinary { get; private init; }

    /// <summary>The name by which Windows CNG is asked for the curve.</summary>
    public string CngName { get; private init; } = secName;

    /// <summary>BouncyCastle has field arithmetic written for this curve alone.</summary>
    public bool HasCustomArithmetic { get; private init; } = true;

    public int FieldBytes => (fieldBits + 7) / 8;

    public int OrderBytes => (orderBits + 7) / 8;

    /// <summary>Uncompressed: 04 ‖ x ‖ y.</summary>
    public int PointBytes => 1 + (2 * FieldBytes);

    public Security Security
    {
        get
        {
            var publicBreak = strength <= 56 ? "a discrete logarithm on this curve was found in public in 2009" : null;
            var security = ClassicalSecurity.Of(strength, publicBreak);
            return IsBinary ? security.Deprecate("SP 800-186 deprecates the curves over binary fields") : security;
        }
    }

    public ECDomainParameters Domain => domain.Value;

    /// <summary>False only for a vector that names another curve.</summary>
    public bool MatchesVector(Vector vector) =>
        !vector.Has("curve")
        || Names.Any(name => Spelling.Normalise(name) == Spelling.Normalise(vector.GetString("curve")));
}
