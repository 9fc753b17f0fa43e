using System.Security.Cryptography;
using Bench.Core.Verification;
using static Bench.Core.Tests.Verification.VectorText;

namespace Bench.Core.Tests.Verification;

public class CavpFileTests
{
    // From NIST's CBCMCT128.rsp and CFB8MCT128.rsp.
    [Theory]
    [InlineData(
        "CBC",
        "DECRYPT",
        "287b07c78f8e3e1be7c41b3d96c04e6e",
        "41b461f9464fd515d25413b4241002b8",
        "2805d10b127fcd1da528faad4eb2e10b",
        "7c54923b0490a9d4de4ec1ce6790aa4d"
    )]
    [InlineData("CFB8", "ENCRYPT", "4f139e69f5f6b81258fb612efc6464ae", "150af93612b3630f898e52febf1e4e41", "b7", "fa")]
    public void RunsTheMonteCarloTestOfAes(
        string mode,
        string direction,
        string key,
        string iv,
        string plaintext,
        string ciphertext
    )
    {
        var shared = $"COUNT = 0\nKEY = {key}\nIV = {iv}";
        var results = Check(
            $"""
            # AESVS MCT test data for {mode}
            [{direction}]
            {shared}
            PLAINTEXT = {plaintext}
            CIPHERTEXT = {ciphertext}

            {shared}
            PLAINTEXT = 00{plaintext[2..]}
            CIPHERTEXT = {ciphertext}

            {shared}
            PLAINTEXT = {plaintext}
            CIPHERTEXT = 00{ciphertext[2..]}
            """
        );

        Assert.Equal("passed failed failed", results.Statuses());
    }

    // From NIST's SHA256Monte.rsp and SHA3_256Monte.rsp. The last case repeats an answer, which is wrong.
    [Theory]
    [InlineData(
        "SHA256Monte.rsp",
        "6d1e72ad03ddeb5de891e572e2396f8da015d899ef0e79503152d6010a3fe691",
        "e93c330ae5447738c8aa85d71a6c80f2a58381d05872d26bdd39f1fcd4f2b788",
        "2e78f8c8772ea7c9331d41ed3f9cdf27d8f514a99342ee766ee3b8b0d0b121c0"
    )]
    [InlineData(
        "SHA3_256Monte.rsp",
        "aa64f7245e2177c654eb4de360da8761a516fdc7578c3498c5e582e096b8730c",
        "225cbac2be6f329d94228c5360a1c177bc495a761c442a1771b1d18555c309a5",
        "96d364a1b1ced3dbbce6380093fb1ac77221abcee30faf16546ffad8fe1eef8c"
    )]
    public void RunsTheMonteCarloTestOfAHash(string name, string seed, string first, string second) =>
        Assert.Equal(
            "passed passed failed",
            Check($"[L = 32]\n\nSeed = {seed}\n\nMD = {first}\n\nMD = {second}\n\nMD = {second}", name).Statuses()
        );

    [Fact]
    public void ALengthInBitsDecidesWhatTheMessageIs()
    {
        var results = Check(
            $"""
            # "SHA-256 ShortMsg" information
            Len = 0
            Msg = 00
            MD = {SHA256.HashData([]).Hex()}

            Len = 8
            Msg = 00
            MD = {SHA256.HashData([0]).Hex()}

            Len = 5
            Msg = 00
            MD = {SHA256.HashData([0]).Hex()}
            """
        );

        Assert.Equal("passed passed unsupported", results.Statuses());
        Assert.Contains("not whole bytes", results[2].Reason);
    }

    [Fact]
    public void AModeIsNeverGuessed()
    {
        var block = Counting(16).Hex();
        var result = Assert.Single(Check($"KEY = {block}\nIV = {block}\nPLAINTEXT = {block}\nCIPHERTEXT = {block}"));
        Assert.Contains("tell the mode", result.Reason);
    }

    [Fact]
    public void CcmCasesShareTheKeyAndLengthsBeforeThem()
    {
        // RFC 3610, packet vector 1.
        const string Case = """
            Nonce = 00000003020100a0a1a2a3a4a5
            Adata = 0001020304050607
            CT = 588c979a61c663d2f066d0c2c0f989806d5f6b61dac38417e8d12cfdf926e
            """;
        var results = Check(
            $"""
            [Alen = 8, Plen = 23, Nlen = 13, Tlen = 8]

            Key = c0c1c2c3c4c5c6c7c8c9cacbcccdcecf

            {Case}0
            Result = Pass
            Payload = 08090a0b0c0d0e0f101112131415161718191a1b1c1d1e

            {Case}1
            Result = Fail

            {Case}0
            Result = Fail
            """
        );

        Assert.Equal("passed passed failed", results.Statuses());
    }

    [Fact]
    public void HmacTakesItsHashFromTheSectionAndMayBeTruncated()
    {
        var tag = HMACSHA256.HashData([1], [2])[..16];
        string Case(byte[] mac) => $"Klen = 1\nTlen = 16\nKey = 01\nMsg = 02\nMac = {mac.Hex()}\n\n";

        var results = Check("[L=32]\n\n" + Case(tag) + Case(tag.Flipped()) + Case(tag[..15]));

        Assert.Equal("passed failed failed", results.Statuses());
    }

    [Fact]
    public void RsaCasesShareAnExponentThatStandsInTheFirst()
    {
        var known = KnownAnswers.For("rsa-1024").First();
        var signed = $"SHAAlg = {known.GetString("hash")}\nMsg = {known.Input.Hex()}\nS = {known.Output.Hex()}\n\n";
        var text = $"[mod = 1024]\n\nn = {known.GetString("n")}\n\ne = {known.GetString("e")}\n{signed}{signed}";

        Assert.Equal("passed passed", Check(text, "SigGen15_186-2.rsp").Statuses());
        Assert.Equal("unsupported unsupported", Check(text, "renamed.rsp").Statuses());
    }

    [Fact]
    public void EcdsaIsCheckedByVerifying()
    {
        using var ecdsa = ECDsa.Create(ECCurve.NamedCurves.nistP256);
        var point = ecdsa.ExportParameters(includePrivateParameters: false).Q;
        var signature = ecdsa.SignData([7], HashAlgorithmName.SHA384);
        string Case(byte[] y, string message, string result) =>
            $"Msg = {message}\nQx = 0{point.X!.Hex()}\nQy = {y.Hex()}\n"
            + $"R = {signature[..32].Hex()}\nS = {signature[32..].Hex()}\nResult = {result}\n\n";

        var results = Check(
            "[P-256,SHA-384]\n\n"
                + Case(point.Y!, "07", "P (0 )")
                + Case(point.Y!, "08", "F (1 - Message changed)")
                + Case(point.Y!.Flipped(), "07", "F (4 - Q changed)")
                + Case(point.Y!, "08", "P (0 )")
                + Case(point.Y!, "07", "F (1 - Message changed)")
        );

        Assert.Equal("passed passed passed failed failed", results.Statuses());
    }
}
