using System.Globalization;
using System.Text.RegularExpressions;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Verification.Formats;

/// <summary>
/// Translates the test cases of NIST's CAVP. Their fields tell the kind of test. A cipher's mode, a hash and RSA's
/// padding stand only in the opening comments and the file's name.
/// </summary>
internal static partial class CavpCases
{
    public static bool IsRunnable(TestCase test) => FindTranslator(test) is not null;

    public static void Translate(TestCase test, VectorBuilder vector)
    {
        vector.Expected = test.Find("Result") is ['F', ..] ? ExpectedResult.Invalid : ExpectedResult.Valid;
        var translate = FindTranslator(test)
            ?? throw new UnsupportedVectorException(
                "it is no kind of CAVP test that is run here, or lacks its answer; its fields are "
                    + PlainText.Of(string.Join(", ", test.OwnFields.Keys))
            );
        translate(test, vector);
    }

    private static Action<TestCase, VectorBuilder>? FindTranslator(TestCase test)
    {
        (string[] Fields, Action<TestCase, VectorBuilder> Translate)[] kinds =
        [
            (["PLAINTEXT", "CIPHERTEXT"], BlockMode),
            (["Key", "IV", "AAD", "CT", "Tag"], Gcm),
            (["Key", "Nonce", "Adata", "CT"], Ccm),
            (["Key", "DataUnitLen", "PT", "CT"], Xts),
            (["L", "Key", "Msg", "Mac"], Hmac),
            (["MD"], Hash),
            (["Outputlen", "Output"], Hash),
            (["Msg", "Qx", "Qy", "R", "S"], Ecdsa),
            (["Msg", "Y", "R", "S"], Dsa),
            (["Msg", "SHAAlg", "S"], Rsa),
            (["QCAVSx", "QCAVSy", "dIUT", "ZIUT"], Ecdh),
        ];
        return Array.Find(kinds, kind => kind.Fields.All(test.Has)).Translate;
    }

    private static void BlockMode(TestCase test, VectorBuilder vector)
    {
        var isAes = test.Has("KEY");
        var key = isAes ? test.GetBytes("KEY") : TripleDesKey(test);
        vector.Algorithm = isAes ? "aes" : "3des";
        UnsupportedVectorException.ThrowIf(test.Has("IV1"), "the catalogue has no interleaved or pipelined mode");
        var mode = test.Has("IV") ? FindInTitle(test, ModeName(), "mode").ToLowerInvariant() : "ecb";
        vector.Algorithm = isAes ? PublishedNames.Aes(key, mode) : PublishedNames.TripleDes(mode);
        UnsupportedVectorException.ThrowIf(mode == "cfb1", "CFB1 works on single bits, and providers take bytes");

        var iv = test.Has("IV") ? test.GetBytes("IV") : [];
        var (plaintext, ciphertext) = (test.GetBytes("PLAINTEXT"), test.GetBytes("CIPHERTEXT"));
        if (MonteCarloName().IsMatch(test.GetText(CavpFile.Title)))
        {
            UnsupportedVectorException.ThrowIf(!isAes, "the Monte Carlo test of 3DES is not run");
            var round = test.Is(CavpFile.Section, "DECRYPT")
                ? new AesMonteCarlo(mode, Encrypts: false, key, iv, ciphertext, plaintext)
                : new AesMonteCarlo(mode, Encrypts: true, key, iv, plaintext, ciphertext);
            vector.Rounds = AesMonteCarlo.Unroll([round], test.Origin);
            return;
        }

        vector.Set("key", key);
        vector.Set("iv", iv);
        vector.Set("input", plaintext);
        vector.Set("output", ciphertext);
    }

    private static byte[] TripleDesKey(TestCase test) =>
        [
            .. test.GetBytes(test.FirstOf("KEY1", "KEYs")),
            .. test.GetBytes(test.FirstOf("KEY2", "KEYs")),
            .. test.GetBytes(test.FirstOf("KEY3", "KEYs")),
        ];

    private static void Gcm(TestCase test, VectorBuilder vector)
    {
        SetAesKey(test, vector, "gcm");
        UnsupportedVectorException.ThrowIf(test.Has("Salt"), "the catalogue has no GCM with extended packet numbers");
        vector.Set("iv", test.GetBytes("IV", "IVlen"));
        vector.Set("aad", test.GetBytes("AAD", "AADlen"));
        vector.Set("output", test.GetBytes("CT", "PTlen"));
        vector.Set("tag", test.GetBytes("Tag"));
        if (!vector.MustBeRejected)
        {
            vector.Set("input", test.GetBytes("PT", "PTlen"));
        }
    }

    // These files state their lengths in bytes.
    private static void Ccm(TestCase test, VectorBuilder vector)
    {
        SetAesKey(test, vector, "ccm");
        vector.Set("iv", test.GetBytes("Nonce"));
        vector.Set("aad", test.GetInt32("Alen") == 0 ? [] : test.GetBytes("Adata"));
        vector.SetOutputAndTag(test.GetBytes("CT"), test.GetInt32("Tlen"));
        if (!vector.MustBeRejected)
        {
            vector.Set("input", test.GetInt32("Plen") == 0 ? [] : test.GetBytes("Payload"));
        }
    }

    private static void Xts(TestCase test, VectorBuilder vector)
    {
        SetAesKey(test, vector, "xts");
        vector.Set("iv", test.Has("i") ? test.GetBytes("i") : test.GetXtsTweak("DataUnitSeqNumber"));
        vector.Set("input", test.GetBytes("PT", "DataUnitLen"));
        vector.Set("output", test.GetBytes("CT"));
    }

    private static void SetAesKey(TestCase test, VectorBuilder vector, string mode)
    {
        var key = test.GetBytes("Key");
        vector.Algorithm = PublishedNames.Aes(key, mode);
        vector.Set("key", key);
    }

    private static void Hash(TestCase test, VectorBuilder vector)
    {
        vector.Algorithm = PublishedNames.Hash(FindInTitle(test, HashName(), "hash"));
        var isMonteCarlo = !test.OwnFields.ContainsKey("Msg");
        if (isMonteCarlo)
        {
            vector.SetHashMonteCarlo();
        }

        vector.Set("input", isMonteCarlo ? test.GetBytes("Seed") : test.GetBytes("Msg", "Len"));
        vector.Set("output", test.GetBytes(test.FirstOf("MD", "Output"), "Outputlen"));
    }

    // HMAC.rsp holds SHA-1 and SHA-2, and tells them apart by the digest's length alone.
    private static void Hmac(TestCase test, VectorBuilder vector)
    {
        var digestBytes = test.GetInt32("L");
        var named = HashName().Matches(test.GetText(CavpFile.Title)).Select(match => PublishedNames.Hash(match.Value));
        var hash = named.FirstOrDefault(id => id.EndsWith($"-{8 * digestBytes}", StringComparison.Ordinal));
        vector.Algorithm = $"hmac-{hash ?? (digestBytes == 20 ? "sha1" : $"sha{8 * digestBytes}")}";
        vector.Set("key", test.GetBytes("Key"));
        vector.Set("input", test.GetBytes("Msg"));
        vector.Set("output", test.GetBytes("Mac"));
        vector.Set("tagBytes", test.GetInt32("Tlen"));
    }

    private static void Ecdsa(TestCase test, VectorBuilder vector)
    {
        var curve = vector.SetCurve("ecdsa", test.GetText(CavpFile.Section).Split(',')[0].Trim());
        UnsupportedVectorException.ThrowIf(
            test.GetText(CavpFile.Title).Contains("Component", StringComparison.OrdinalIgnoreCase),
            "a component test gives a digest, and vectors here give the message"
        );
        SetMessage(test, vector, HashInSection(test));
        vector.SetPoint("publicKey", curve, test.GetNumber("Qx"), test.GetNumber("Qy"));
        vector.SetSignature(test.GetNumber("R"), test.GetNumber("S"), curve.OrderBytes());
        vector.SetSigningKey(test, "d");
    }

    private static void Dsa(TestCase test, VectorBuilder vector)
    {
        var orderBytes = vector.SetDsaKey(test);
        SetMessage(test, vector, HashInSection(test));
        vector.SetSignature(test.GetNumber("R"), test.GetNumber("S"), orderBytes);
        vector.SetSigningKey(test, "X");
    }

    private static void Rsa(TestCase test, VectorBuilder vector)
    {
        vector.SetRsaKey(test.GetNumber("n"), test.GetNumber("e"));
        SetMessage(test, vector, test.GetText("SHAAlg"));
        vector.Set("output", test.GetBytes("S"));
        var padding = FindInTitle(test, PaddingName(), "padding");
        UnsupportedVectorException.ThrowIf(
            padding.EndsWith("31", StringComparison.Ordinal),
            "X9.31 padding is not in the catalogue"
        );
        if (padding == "PSS")
        {
            vector.SetPss(SaltBytes(test));
        }
    }

    private static int SaltBytes(TestCase test)
    {
        if (test.Has("SaltVal"))
        {
            return test.Is("SaltVal", "00") ? 0 : test.GetBytes("SaltVal").Length;
        }

        return int.Parse(FindInTitle(test, SaltLength(), "salt's length"), CultureInfo.InvariantCulture);
    }

    private static void Ecdh(TestCase test, VectorBuilder vector)
    {
        var curve = vector.SetCurve("ecdh", test.GetText(CavpFile.Section));
        vector.Set("key", test.GetNumber("dIUT"));
        vector.SetPoint("publicKey", curve, test.GetNumber("QIUTx"), test.GetNumber("QIUTy"));
        vector.SetPoint("input", curve, test.GetNumber("QCAVSx"), test.GetNumber("QCAVSy"));
        vector.SetCofactorSecret(curve, test.GetNumber("ZIUT"));
    }

    private static void SetMessage(TestCase test, VectorBuilder vector, string hash)
    {
        vector.Set("hash", PublishedNames.Hash(hash));
        vector.Set("input", test.GetBytes("Msg"));
    }

    // The files for FIPS 186-2 name no hash, since it had only SHA-1.
    private static string HashInSection(TestCase test) =>
        test.GetText(CavpFile.Section).Split(',') is [_, .., var hash] ? hash : "sha1";

    private static string FindInTitle(TestCase test, Regex pattern, string what) =>
        pattern.Match(test.GetText(CavpFile.Title)) is { Success: true } match
            ? match.Value
            : throw new UnsupportedVectorException(
                $"neither the file's opening comments nor its name tell the {what}; restore those that NIST gave it"
            );

    [GeneratedRegex("CBC|OFB|CTR|CFB(128|64|8|1)")]
    private static partial Regex ModeName();

    [GeneratedRegex("MCT|Monte")]
    private static partial Regex MonteCarloName();

    [GeneratedRegex(@"SHAKE-?(128|256)|SHA3[-_]\d{3}|SHA-?(512[/_](224|256)|224|256|384|512|1)")]
    private static partial Regex HashName();

    [GeneratedRegex(@"PSS|Ver 1\.5|Sig(Gen|Ver)15|X9\.?31")]
    private static partial Regex PaddingName();

    [GeneratedRegex("(?<=# Salt len: )[0-9]{1,4}")]
    private static partial Regex SaltLength();
}
