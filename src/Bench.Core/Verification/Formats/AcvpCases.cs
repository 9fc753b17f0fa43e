using System.Text;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Verification.Formats;

/// <summary>Translates the test cases of NIST's ACVP. The field names are those of its specifications.</summary>
internal static class AcvpCases
{
    public static void Translate(TestCase test, VectorBuilder vector)
    {
        var name = test.GetText("algorithm").ToLowerInvariant().Replace("acvp-", "", StringComparison.Ordinal);
        vector.Algorithm = name;
        vector.Expected = test.Is("testPassed", "false") ? ExpectedResult.Invalid : ExpectedResult.Valid;
        switch (name.Split('-', 2))
        {
            case ["aes", ("ecb" or "cbc" or "ofb" or "ctr" or "cfb8" or "cfb128" or "xts") and var mode]:
                Aes(test, vector, mode);
                break;
            case ["aes", ("gcm" or "gmac" or "ccm" or "gcm-siv") and var mode]:
                AesAead(test, vector, mode);
                break;
            case ["tdes", ("ecb" or "cbc" or "ofb" or "ctr" or "cfb8" or "cfb64") and var mode]:
                TripleDes(test, vector, mode);
                break;
            case ["sha" or "sha2" or "sha3" or "shake", _]:
                Hash(test, vector, PublishedNames.Hash(name));
                break;
            case ["hmac", var hash]:
                Hmac(test, vector, PublishedNames.Hash(hash));
                break;
            case ["ascon"] when test.Is("mode", "AEAD128"):
                Ascon(test, vector);
                break;
            case ["kda"] when test.Is("mode", "HKDF"):
                Hkdf(test, vector);
                break;
            case ["pbkdf"]:
                Pbkdf2(test, vector);
                break;
            default:
                AcvpPublicKeyCases.Translate(test, vector, name);
                break;
        }
    }

    public static UnsupportedVectorException NotRun(TestCase test)
    {
        var kind = $"{test.Find("algorithm")} {test.Find("mode")}".Trim();
        return new($"ACVP's {PlainText.Of(kind)} is no kind of test that is run here");
    }

    private static void Aes(TestCase test, VectorBuilder vector, string mode)
    {
        var key = test.GetBytes("key");
        vector.Algorithm = PublishedNames.Aes(key, mode);
        if (test.Is("testType", "MCT"))
        {
            var encrypts = test.GetText("direction") == "encrypt";
            var rounds = Results(test)
                .Select(round => new AesMonteCarlo(
                    mode,
                    encrypts,
                    round.GetBytes("key"),
                    mode == "ecb" ? [] : round.GetBytes("iv"),
                    round.GetBytes(encrypts ? "pt" : "ct"),
                    round.GetBytes(encrypts ? "ct" : "pt")
                ));
            vector.Rounds = AesMonteCarlo.Unroll([.. rounds], test.Origin);
            return;
        }

        Message(test, vector, key, mode);
    }

    private static void TripleDes(TestCase test, VectorBuilder vector, string mode)
    {
        vector.Algorithm = PublishedNames.TripleDes(mode);
        UnsupportedVectorException.ThrowIf(test.Is("testType", "MCT"), "the Monte Carlo test of 3DES is not run");
        Message(test, vector, [.. test.GetBytes("key1"), .. test.GetBytes("key2"), .. test.GetBytes("key3")], mode);
    }

    private static void Message(TestCase test, VectorBuilder vector, byte[] key, string mode)
    {
        UnsupportedVectorException.ThrowIf(
            test.Is("testType", "CTR") && test.Is("incremental", "false"),
            "its counter runs backwards, and providers count up"
        );
        var plaintext = test.GetBytes("pt", "payloadLen");
        vector.Set("key", key);
        vector.Set("input", plaintext);
        vector.Set("output", test.GetBytes("ct"));
        if (mode == "xts")
        {
            UnsupportedVectorException.ThrowIf(
                test.Has("dataUnitLen")
                    && test.GetByteCount("dataUnitLen") is > 0 and var unit
                    && unit < plaintext.Length,
                "it spans several XTS data units, and a message here is one"
            );
            var isNumbered = test.Is("tweakMode", "number");
            vector.Set("iv", isNumbered ? test.GetXtsTweak("sequenceNumber") : test.GetBytes("tweakValue"));
        }
        else if (mode != "ecb")
        {
            vector.Set("iv", test.GetBytes("iv"));
        }
    }

    private static void AesAead(TestCase test, VectorBuilder vector, string mode)
    {
        var key = test.GetBytes("key");
        vector.Algorithm = PublishedNames.Aes(key, mode == "gmac" ? "gcm" : mode);
        vector.Set("key", key);
        vector.Set("iv", test.GetBytes("iv"));
        vector.Set("aad", test.GetBytes("aad", "aadLen"));
        if (mode == "gmac")
        {
            RequireVerdict(test, isNeeded: test.Is("direction", "decrypt"));
            vector.Set("input", "");
            vector.SetOutputAndTag(test.GetBytes("tag"), test.GetByteCount("tagLen"));
            return;
        }

        var ciphertext = test.GetBytes("ct");
        if (mode == "gcm")
        {
            vector.Set("output", ciphertext);
            vector.Set("tag", test.GetBytes("tag"));
        }
        else
        {
            vector.SetOutputAndTag(ciphertext, mode == "ccm" ? test.GetByteCount("tagLen") : 16);
        }

        if (!vector.MustBeRejected)
        {
            vector.Set("input", test.GetBytes("pt", "payloadLen"));
        }
    }

    private static void Ascon(TestCase test, VectorBuilder vector)
    {
        vector.Algorithm = "ascon-aead128";
        UnsupportedVectorException.ThrowIf(
            test.Is("supportsNonceMasking", "true") || test.HasValue("secondKey"),
            "it masks the nonce, which no provider here does"
        );
        vector.Set("key", test.GetBytes("key"));
        vector.Set("iv", test.GetBytes("nonce"));
        vector.Set("aad", test.GetBytes("ad", "adLen"));
        vector.Set("output", test.GetBytes("ct", "payloadLen"));
        vector.Set("tag", test.GetBytes("tag", "tagLen"));
        if (!vector.MustBeRejected)
        {
            vector.Set("input", test.GetBytes("pt", "payloadLen"));
        }
    }

    private static void Hash(TestCase test, VectorBuilder vector, string id)
    {
        vector.Algorithm = id;
        UnsupportedVectorException.ThrowIf(
            test.Is("testType", "LDT"),
            "a large-data test hashes gigabytes in pieces, and providers here are given a message whole"
        );
        var message = test.GetBytes("msg", "len");
        vector.Set("input", message);
        if (!test.Is("testType", "MCT"))
        {
            vector.Set("output", test.GetBytes("md", "outLen"));
            return;
        }

        vector.Set("output", [.. Results(test).SelectMany(round => round.GetBytes("md"))]);
        vector.SetHashMonteCarlo();
        vector.Set("mctVersion", test.Find("mctVersion") ?? "standard");
    }

    private static void Hmac(TestCase test, VectorBuilder vector, string hash)
    {
        vector.Algorithm = $"hmac-{hash}";
        vector.Set("key", test.GetBytes("key", "keyLen"));
        vector.Set("input", test.GetBytes("msg", "msgLen"));
        vector.Set("output", test.GetBytes("mac"));
        vector.Set("tagBytes", test.GetByteCount("macLen"));
    }

    private static void Hkdf(TestCase test, VectorBuilder vector)
    {
        vector.Algorithm = $"hkdf-{PublishedNames.Hash(test.GetText("kdfConfiguration.hmacAlg"))}";
        UnsupportedVectorException.ThrowIf(test.HasValue("kdfParameter.t"), "its shared secret is a hybrid one");
        RequireVerdict(test, isNeeded: test.Is("testType", "VAL"));
        var parts = test.GetText("kdfConfiguration.fixedInfoPattern").Split("||");
        vector.Set("input", test.GetBytes("kdfParameter.z"));
        vector.Set("salt", test.GetBytes("kdfParameter.salt"));
        vector.Set("info", [.. parts.SelectMany(part => FixedInfo(test, part))]);
        vector.Set("output", test.GetBytes("dkm", "kdfParameter.l"));
    }

    private static byte[] FixedInfo(TestCase test, string part)
    {
        return part switch
        {
            "uPartyInfo" => Party("fixedInfoPartyU"),
            "vPartyInfo" => Party("fixedInfoPartyV"),
            "l" => Convert.FromHexString($"{test.GetInt32("kdfParameter.l"):x8}"),
            "context" or "label" or "algorithmId" => test.GetBytes($"kdfParameter.{part}"),
            _ => throw new UnsupportedVectorException($"'{PlainText.Of(part)}' in its fixedInfoPattern is not read"),
        };

        byte[] Party(string name) =>
            [
                .. test.GetBytes($"{name}.partyId"),
                .. test.Has($"{name}.ephemeralData") ? test.GetBytes($"{name}.ephemeralData") : [],
            ];
    }

    private static void Pbkdf2(TestCase test, VectorBuilder vector)
    {
        vector.Algorithm = $"pbkdf2-{PublishedNames.Hash(test.GetText("hmacAlg"))}";
        vector.Set("input", Encoding.UTF8.GetBytes(test.GetText("password")));
        vector.Set("salt", test.GetBytes("salt"));
        vector.Set("iterations", test.GetInt32("iterationCount"));
        vector.Set("output", test.GetBytes("derivedKey", "keyLen"));
    }

    /// <summary>A prompt alone does not say which of its cases are forged.</summary>
    public static void RequireVerdict(TestCase test, bool isNeeded)
    {
        if (isNeeded && !test.Has("testPassed"))
        {
            throw test.MissingField("testPassed");
        }
    }

    private static List<TestCase> Results(TestCase test)
    {
        List<TestCase> rounds =
        [
            .. test.GetList("resultsArray").Select(round => new TestCase(test.Origin).With(round)),
        ];
        return rounds.Count > 0 ? rounds : throw test.MissingField("resultsArray");
    }
}
