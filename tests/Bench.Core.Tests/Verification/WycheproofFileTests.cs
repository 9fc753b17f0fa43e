using System.Security.Cryptography;
using Bench.Core.Verification;
using static Bench.Core.Tests.Verification.VectorText;

namespace Bench.Core.Tests.Verification;

/// <summary>The files follow Wycheproof's schemas. Their values are made here, with .NET.</summary>
public class WycheproofFileTests
{
    private static readonly byte[] Message = Counting(5);

    [Theory]
    [InlineData(16, "passed passed passed passed failed failed")]
    [InlineData(12, "passed passed passed passed failed failed")]
    [InlineData(4, "passed passed passed passed failed failed")]
    [InlineData(2, "unsupported unsupported unsupported unsupported unsupported unsupported")]
    public void AnAeadIsHeldToEachResult(int tagBytes, string expected)
    {
        var (ciphertext, fullTag) = (new byte[Message.Length], new byte[16]);
        using var gcm = new AesGcm(Counting(32), fullTag.Length);
        gcm.Encrypt(Counting(12), Message, ciphertext, fullTag);
        var group = new Fields
        {
            ["type"] = "AeadTest",
            ["tagSize"] = 8 * tagBytes,
            ["key"] = Counting(32).Hex(),
            ["iv"] = Counting(12).Hex(),
            ["aad"] = "",
            ["ct"] = ciphertext.Hex(),
        };

        Assert.Equal(expected, CheckEachResult("AES-GCM", group, "tag", fullTag[..tagBytes]).Statuses());
    }

    [Fact]
    public void AMacIsHeldToEachResult()
    {
        var group = new Fields
        {
            ["type"] = "MacTest",
            ["tagSize"] = 128,
            ["key"] = "01",
        };
        AssertHeldToEachResult("HMACSHA256", group, "tag", HMACSHA256.HashData(Counting(1), Message)[..16]);
    }

    [Theory]
    [InlineData("EcdsaVerify", "publicKey", DSASignatureFormat.Rfc3279DerSequence)]
    [InlineData("EcdsaP1363Verify", "key", DSASignatureFormat.IeeeP1363FixedFieldConcatenation)]
    public void EcdsaIsHeldToEachResult(string type, string keyName, DSASignatureFormat format)
    {
        using var ecdsa = ECDsa.Create(ECCurve.NamedCurves.nistP256);
        var point = ecdsa.ExportParameters(includePrivateParameters: false).Q;
        var key = new
        {
            curve = "secp256r1",
            wx = "00" + point.X!.Hex(),
            wy = point.Y!.Hex(),
        };
        var group = new Fields
        {
            ["type"] = type,
            ["sha"] = "SHA-256",
            [keyName] = key,
        };
        var signature = ecdsa.SignData(Message, HashAlgorithmName.SHA256, format);

        AssertHeldToEachResult("ECDSA", group, "sig", signature);
        Assert.Equal(
            type == "EcdsaVerify" ? "unsupported" : "passed",
            CheckFile("ECDSA", group, Test("invalid", "sig", [.. signature, 0])).Statuses()
        );
    }

    [Theory]
    [InlineData("RsassaPkcs1Verify")]
    [InlineData("RsassaPssVerify")]
    public void RsaIsHeldToEachResult(string type)
    {
        using var rsa = RSA.Create(2048);
        var modulus = rsa.ExportParameters(includePrivateParameters: false).Modulus!;
        var group = new Fields
        {
            ["type"] = type,
            ["sha"] = "SHA-256",
            ["mgf"] = "MGF1",
            ["mgfSha"] = "SHA-256",
            ["sLen"] = 32,
            ["publicKey"] = new { modulus = "00" + modulus.Hex(), publicExponent = "010001" },
        };
        var padding = type == "RsassaPssVerify" ? RSASignaturePadding.Pss : RSASignaturePadding.Pkcs1;

        AssertHeldToEachResult("RSASSA", group, "sig", rsa.SignData(Message, HashAlgorithmName.SHA256, padding));
    }

    [Fact]
    public void OaepIsHeldToEachResult()
    {
        var known = KnownAnswers.For("rsa-oaep-2048").First();
        var group = new Fields
        {
            ["type"] = "RsaesOaepDecrypt",
            ["sha"] = known.GetString("hash"),
            ["mgfSha"] = known.GetString("hash"),
            ["privateKey"] = new
            {
                modulus = known.GetString("n"),
                publicExponent = known.GetString("e"),
                privateExponent = known.GetString("d"),
                prime1 = known.GetString("p"),
                prime2 = known.GetString("q"),
                exponent1 = known.GetString("dp"),
                exponent2 = known.GetString("dq"),
                coefficient = known.GetString("qinv"),
            },
            ["msg"] = known.Input.Hex(),
        };

        AssertHeldToEachResult("RSAES-OAEP", group, "ct", known.Output);
    }

    [Fact]
    public void EddsaAndMLDsaAreHeldToEachResult()
    {
        var edwards = KnownAnswers.For("ed25519").First();
        var edwardsKey = new { curve = "edwards25519", pk = edwards.GetString("publicKey") };
        var edwardsGroup = new Fields
        {
            ["type"] = "EddsaVerify",
            ["publicKey"] = edwardsKey,
            ["msg"] = edwards.Input.Hex(),
        };
        var lattice = KnownAnswers.For("ml-dsa-65").First();
        var latticeGroup = new Fields
        {
            ["type"] = "MlDsaVerify",
            ["publicKey"] = lattice.GetString("publicKey"),
            ["ctx"] = lattice.GetString("context"),
            ["msg"] = lattice.Input.Hex(),
        };

        AssertHeldToEachResult("EDDSA", edwardsGroup, "sig", edwards.Output);
        AssertHeldToEachResult("ML-DSA-65", latticeGroup, "sig", lattice.Output);
    }

    [Fact]
    public void MLKemMustRefuseACiphertextOfTheWrongLength()
    {
        var known = KnownAnswers.For("ml-kem-768").First(vector => vector.Has("seed"));
        var ciphertext = known.GetBytes("ciphertext");
        var group = new Fields
        {
            ["type"] = "MLKEMTest",
            ["parameterSet"] = "ML-KEM-768",
            ["seed"] = known.GetString("seed"),
            ["K"] = known.Output.Hex(),
        };

        var results = CheckFile(
            "ML-KEM",
            group,
            Test("valid", "c", ciphertext),
            Test("invalid", "c", ciphertext[1..]).With("K", ""),
            Test("invalid", "c", ciphertext)
        );

        Assert.Equal("passed passed failed", results.Statuses());
    }

    [Fact]
    public void KeyDerivationIsHeldToEachResult()
    {
        var group = new Fields
        {
            ["ikm"] = "01",
            ["password"] = "01",
            ["salt"] = "0102",
            ["info"] = "",
            ["iterationCount"] = 3,
        };
        var expanded = HKDF.DeriveKey(HashAlgorithmName.SHA256, Counting(1), 20, Counting(2));
        var stretched = Rfc2898DeriveBytes.Pbkdf2(Counting(1), Counting(2), 3, HashAlgorithmName.SHA256, 20);

        AssertHeldToEachResult("HKDF-SHA-256", group.With("type", "HkdfTest"), "okm", expanded);
        AssertHeldToEachResult("PBKDF2-HMACSHA256", group.With("type", "PbkdfTest"), "dk", stretched);
    }

    [Fact]
    public void EcdhMustRefuseAPointOffTheCurve()
    {
        using var own = ECDiffieHellman.Create(ECCurve.NamedCurves.nistP256);
        using var peer = ECDiffieHellman.Create(ECCurve.NamedCurves.nistP256);
        using var peerKey = peer.PublicKey;
        var secret = own.DeriveRawSecretAgreement(peerKey);
        var group = new Fields
        {
            ["type"] = "EcdhTest",
            ["curve"] = "secp256r1",
            ["private"] = own.ExportParameters(includePrivateParameters: true).D!.Hex(),
            ["shared"] = secret.Hex(),
        };
        var encoded = peer.ExportSubjectPublicKeyInfo();
        var wrongSecret = Test("acceptable", "public", encoded).With("shared", secret.Flipped().Hex());

        AssertHeldToEachResult("ECDH", group, "public", encoded);
        Assert.Equal("failed", CheckFile("ECDH", group, wrongSecret).Statuses());
    }

    [Fact]
    public void X25519NeedsNoOwnPublicKeyAndMayRefuseAZeroSecret()
    {
        var known = KnownAnswers.For("x25519").First();
        var group = new Fields
        {
            ["type"] = "XdhComp",
            ["curve"] = "curve25519",
            ["private"] = known.GetString("key"),
        };

        var results = CheckFile(
            "XDH",
            group,
            Test("valid", "public", known.Input).With("shared", known.Output.Hex()),
            Test("acceptable", "public", new byte[32]).With("shared", new byte[32].Hex()),
            Test("valid", "public", known.Input).With("shared", new byte[32].Hex())
        );

        Assert.Equal("passed passed failed", results.Statuses());
    }

    private static void AssertHeldToEachResult(string algorithm, Fields group, string name, byte[] right) =>
        Assert.Equal(
            "passed passed passed passed failed failed",
            CheckEachResult(algorithm, group, name, right).Statuses()
        );

    /// <summary>Four cases that say the truth about a right and a wrong value, and two that lie.</summary>
    private static IReadOnlyList<VectorResult> CheckEachResult(
        string algorithm,
        Fields group,
        string name,
        byte[] right
    ) =>
        CheckFile(
            algorithm,
            group,
            Test("valid", name, right),
            Test("invalid", name, right.Flipped()),
            Test("acceptable", name, right),
            Test("acceptable", name, right.Flipped()),
            Test("valid", name, right.Flipped()),
            Test("invalid", name, right)
        );

    private static Fields Test(string result, string name, byte[] value) =>
        new() { ["result"] = result, [name] = value.Hex() };

    private static IReadOnlyList<VectorResult> CheckFile(string algorithm, Fields group, params Fields[] tests)
    {
        var numbered = tests.Select((test, index) => test.With("tcId", index + 1));
        var withMessage = group.ContainsKey("msg") ? group : group.With("msg", Message.Hex());
        return CheckJson(new { algorithm, testGroups = new[] { withMessage.With("tests", numbered) } });
    }
}
