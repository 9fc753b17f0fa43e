using System.Formats.Asn1;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Org.BouncyCastle.Asn1.X9;

namespace Bench.Core.Verification.Formats;

/// <summary>Translates test cases in Wycheproof's layout, by its current schemas and the ones before.</summary>
internal static class WycheproofCases
{
    public static void Translate(TestCase test, VectorBuilder vector)
    {
        var name = test.GetText("algorithm").ToLowerInvariant();
        vector.Algorithm = name;
        vector.Expected = test.Find("result")?.ToLowerInvariant() switch
        {
            "valid" => ExpectedResult.Valid,
            "invalid" => ExpectedResult.Invalid,
            "acceptable" => ExpectedResult.Acceptable,
            _ => throw test.FieldError("result", "must be valid, invalid or acceptable"),
        };
        Action<TestCase, VectorBuilder> translate = test.GetText("type") switch
        {
            "AeadTest" => Aead,
            "MacTest" when name.StartsWith("hmac", StringComparison.Ordinal) => Hmac,
            "MacWithIvTest" when name == "aes-gmac" => Gmac,
            "IndCpaTest" when name == "aes-xts" => Xts,
            "IndCpaTest" when name == "aes-cbc-pkcs5" => PaddedCbc,
            "HkdfTest" => Hkdf,
            "PbkdfTest" => Pbkdf2,
            "EcdsaVerify" or "EcdsaP1363Verify" => Ecdsa,
            "DsaVerify" or "DsaP1363Verify" => Dsa,
            "RsassaPkcs1Verify" or "RsassaPssVerify" => Rsa,
            "RsaesOaepDecrypt" => RsaOaep,
            "EddsaVerify" => Eddsa,
            "MlDsaVerify" or "MlDsaSign" => MLDsa,
            "EcdhTest" or "EcdhEcpointTest" => Ecdh,
            "XdhComp" => Xdh,
            var type when type.StartsWith("MLKEM", StringComparison.Ordinal) => MLKem,
            var type => throw new UnsupportedVectorException(
                $"Wycheproof's {PlainText.Of(type)} of {PlainText.Of(name)} is not run"
            ),
        };
        translate(test, vector);
    }

    private static void Aead(TestCase test, VectorBuilder vector)
    {
        var key = test.GetBytes("key");
        if (vector.Algorithm.Split('-', 2) is ["aes", var mode])
        {
            vector.Algorithm = PublishedNames.Aes(key, mode);
        }

        vector.Set("key", key);
        vector.Set("iv", test.GetBytes("iv"));
        vector.Set("aad", test.GetBytes("aad"));
        vector.Set("input", test.GetBytes("msg"));

        // The receiver fixes the tag's length, so a tag that was cut short is no short tag.
        var tag = test.GetBytes("tag");
        var tagBytes = test.Has("tagSize") ? test.GetByteCount("tagSize") : tag.Length;
        vector.SetOutputAndTag([.. test.GetBytes("ct"), .. tag], tagBytes);
    }

    private static void Gmac(TestCase test, VectorBuilder vector)
    {
        SetAesKey(test, vector, "gcm");
        vector.Set("iv", test.GetBytes("iv"));
        vector.Set("aad", test.GetBytes("msg"));
        vector.Set("input", "");
        vector.SetOutputAndTag(test.GetBytes("tag"), test.GetByteCount("tagSize"));
    }

    private static void Xts(TestCase test, VectorBuilder vector)
    {
        SetAesKey(test, vector, "xts");
        var tweak = test.GetBytes("iv");
        vector.Set("iv", [.. tweak, .. new byte[Math.Max(0, 16 - tweak.Length)]]);
        vector.Set("input", test.GetBytes("msg"));
        vector.Set("output", test.GetBytes("ct"));
    }

    private static void PaddedCbc(TestCase test, VectorBuilder vector)
    {
        SetAesKey(test, vector, "cbc");
        UnsupportedVectorException.ThrowIf(vector.MustBeRejected, "it tests a padding, and CBC here has none");
        var message = test.GetBytes("msg");
        var paddingBytes = 16 - (message.Length % 16);
        vector.Set("iv", test.GetBytes("iv"));
        vector.Set("input", [.. message, .. Enumerable.Repeat((byte)paddingBytes, paddingBytes)]);
        vector.Set("output", test.GetBytes("ct"));
    }

    private static void SetAesKey(TestCase test, VectorBuilder vector, string mode)
    {
        var key = test.GetBytes("key");
        vector.Algorithm = PublishedNames.Aes(key, mode);
        vector.Set("key", key);
    }

    private static void Hmac(TestCase test, VectorBuilder vector)
    {
        vector.Algorithm = $"hmac-{PublishedNames.Hash(vector.Algorithm["hmac".Length..].TrimStart('-'))}";
        vector.Set("key", test.GetBytes("key"));
        vector.Set("input", test.GetBytes("msg"));
        vector.Set("output", test.GetBytes("tag"));
        vector.Set("tagBytes", test.GetByteCount("tagSize"));
    }

    private static void Hkdf(TestCase test, VectorBuilder vector)
    {
        vector.Algorithm = PublishedNames.Hash(vector.Algorithm);
        vector.Set("input", test.GetBytes("ikm"));
        vector.Set("salt", test.GetBytes("salt"));
        vector.Set("info", test.GetBytes("info"));
        vector.Set("output", test.GetBytes("okm"));
    }

    private static void Pbkdf2(TestCase test, VectorBuilder vector)
    {
        vector.Algorithm = PublishedNames.Hash(vector.Algorithm.Replace("hmac", "", StringComparison.Ordinal));
        vector.Set("input", test.GetBytes("password"));
        vector.Set("salt", test.GetBytes("salt"));
        vector.Set("iterations", test.GetInt32("iterationCount"));
        vector.Set("output", test.GetBytes("dk"));
    }

    private static void Ecdsa(TestCase test, VectorBuilder vector)
    {
        var prefix = KeyPrefix(test, "curve");
        var curve = vector.SetCurve("ecdsa", test.GetText(prefix + "curve"));
        vector.SetPoint("publicKey", curve, test.GetNumber(prefix + "wx"), test.GetNumber(prefix + "wy"));
        SetMessage(test, vector);
        SetSignature(test, vector, curve.OrderBytes(), isDer: test.Is("type", "EcdsaVerify"));
    }

    private static void Dsa(TestCase test, VectorBuilder vector)
    {
        var orderBytes = vector.SetDsaKey(test, KeyPrefix(test, "p"));
        SetMessage(test, vector);
        SetSignature(test, vector, orderBytes, isDer: test.Is("type", "DsaVerify"));
    }

    private static void Rsa(TestCase test, VectorBuilder vector)
    {
        vector.SetRsaKey(
            test.GetNumber(test.FirstOf("publicKey.modulus", "n")),
            test.GetNumber(test.FirstOf("publicKey.publicExponent", "e"))
        );
        SetMessage(test, vector);
        vector.Set("output", test.GetBytes("sig"));
        if (test.Is("type", "RsassaPssVerify"))
        {
            UnsupportedVectorException.ThrowIf(
                !test.Is("mgf", "MGF1") || !test.Is("mgfSha", test.GetText("sha")),
                "its PSS does not mask with MGF1 over the message's hash, as providers here do"
            );
            vector.SetPss(test.GetInt32("sLen"));
        }
    }

    private static void RsaOaep(TestCase test, VectorBuilder vector)
    {
        vector.SetRsaKey(test.GetNumber("privateKey.modulus"), test.GetNumber("privateKey.publicExponent"));
        vector.Algorithm = vector.Algorithm.Replace("rsa-", "rsa-oaep-", StringComparison.Ordinal);
        UnsupportedVectorException.ThrowIf(
            test.HasValue("label") || !test.Is("mgfSha", test.GetText("sha")),
            "its OAEP has a label or a second hash, and providers here take neither"
        );
        UnsupportedVectorException.ThrowIf(
            test.GetList("privateKey.otherPrimeInfos").Any(),
            "its key has more than two primes"
        );
        vector.Set("d", test.GetNumber("privateKey.privateExponent"));
        vector.Set("p", test.GetNumber("privateKey.prime1"));
        vector.Set("q", test.GetNumber("privateKey.prime2"));
        vector.Set("dp", test.GetNumber("privateKey.exponent1"));
        vector.Set("dq", test.GetNumber("privateKey.exponent2"));
        vector.Set("qinv", test.GetNumber("privateKey.coefficient"));
        SetMessage(test, vector);
        vector.Set("output", test.GetBytes("ct"));
    }

    private static void Eddsa(TestCase test, VectorBuilder vector)
    {
        var prefix = KeyPrefix(test, "curve");
        vector.Algorithm = test.GetText(prefix + "curve").Replace("edwards", "ed", StringComparison.Ordinal);
        vector.Set("publicKey", test.GetBytes(prefix + "pk"));
        vector.Set("input", test.GetBytes("msg"));
        vector.Set("output", test.GetBytes("sig"));
    }

    private static void MLDsa(TestCase test, VectorBuilder vector)
    {
        UnsupportedVectorException.ThrowIf(
            vector.MustBeRejected && test.Is("type", "MlDsaSign"),
            "it asks the signer to refuse a key or context, and only verifiers are asked to reject here"
        );
        vector.CopyIfGiven("publicKey", test, "publicKey");
        vector.CopyIfGiven("seed", test, "privateSeed");
        vector.CopyIfGiven("key", test, "privateKey");
        vector.CopyIfGiven("context", test, "ctx");
        vector.CopyIfGiven("randomness", test, test.FirstOf("rnd", "randomness"));
        vector.Set("input", test.GetBytes("msg"));
        vector.Set("output", test.GetBytes("sig"));
    }

    private static void MLKem(TestCase test, VectorBuilder vector)
    {
        vector.Algorithm = test.GetText("parameterSet").ToLowerInvariant();
        UnsupportedVectorException.ThrowIf(
            test.Has("seed") && test.GetBytes("seed").Length != 64,
            "it tests the length of a seed, which providers are given as their randomness"
        );
        vector.CopyIfGiven("key", test, "dk");
        vector.CopyIfGiven("seed", test, "seed");
        vector.CopyIfGiven("publicKey", test, "ek");
        vector.CopyIfGiven("input", test, "m");
        vector.CopyIfGiven("output", test, "K");
        if (test.Has("c"))
        {
            vector.Set("ciphertext", test.GetBytes("c"));
        }
    }

    private static void Ecdh(TestCase test, VectorBuilder vector)
    {
        var curve = vector.SetCurve("ecdh", test.GetText("curve"));
        var peer = test.GetBytes("public");
        vector.SetKeyPair(curve, test.GetNumber("private"));
        vector.Set("input", test.Is("type", "EcdhTest") ? UnwrapPoint(peer, test.GetText("curve")) : peer);
        SetSharedSecret(test, vector);
    }

    private static void Xdh(TestCase test, VectorBuilder vector)
    {
        vector.Algorithm = test.GetText("curve").Replace("curve", "x", StringComparison.Ordinal);
        vector.Set("key", test.GetBytes("private"));
        vector.Set("input", test.GetBytes("public"));
        SetSharedSecret(test, vector);
    }

    // An invalid peer's key must be refused outright, whatever secret the file shows for it.
    private static void SetSharedSecret(TestCase test, VectorBuilder vector)
    {
        if (!vector.MustBeRejected)
        {
            vector.Set("output", test.GetBytes("shared"));
        }
    }

    private static string KeyPrefix(TestCase test, string field) => test.Has($"key.{field}") ? "key." : "publicKey.";

    private static void SetMessage(TestCase test, VectorBuilder vector)
    {
        vector.Set("hash", PublishedNames.Hash(test.GetText("sha")));
        vector.Set("input", test.GetBytes("msg"));
    }

    private static void SetSignature(TestCase test, VectorBuilder vector, int orderBytes, bool isDer)
    {
        var signature = test.GetBytes("sig");
        if (!isDer)
        {
            vector.Set("output", signature);
            return;
        }

        var (r, s) = DecodeDer(signature, "signature", fields => (ReadUnsigned(fields), ReadUnsigned(fields)));
        vector.SetSignature(r, s, orderBytes);
    }

    private static byte[] ReadUnsigned(AsnReader fields)
    {
        var number = fields.ReadInteger();
        return number.Sign >= 0
            ? number.ToByteArray(isUnsigned: true, isBigEndian: true)
            : throw new AsnContentException();
    }

    /// <summary>The point inside an X.509 public key that names the group's curve.</summary>
    private static byte[] UnwrapPoint(byte[] publicKey, string curve) => DecodeDer(publicKey, "public key", fields =>
        {
            var algorithm = fields.ReadSequence();
            var isOnCurve =
                algorithm.ReadObjectIdentifier() == X9ObjectIdentifiers.IdECPublicKey.Id
                && algorithm.ReadObjectIdentifier() == ECNamedCurveTable.GetOid(curve).Id;
            algorithm.ThrowIfNotEmpty();
            var point = fields.ReadBitString(out var unusedBits);
            return isOnCurve && unusedBits == 0 ? point : throw new AsnContentException();
        });

    // Providers are given bare numbers. To refuse a bad encoding here, and call that a pass, would test only this code.
    private static T DecodeDer<T>(byte[] encoded, string what, Func<AsnReader, T> readFields)
    {
        try
        {
            var reader = new AsnReader(encoded, AsnEncodingRules.DER);
            var fields = reader.ReadSequence();
            var value = readFields(fields);
            fields.ThrowIfNotEmpty();
            reader.ThrowIfNotEmpty();
            return value;
        }
        catch (AsnContentException)
        {
            throw new UnsupportedVectorException($"it tests the DER encoding of a {what}, which providers never see");
        }
    }
}
