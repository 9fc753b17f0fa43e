using System.Security.Cryptography;
using System.Text.Json;
using Bench.Core.Verification;
using static Bench.Core.Tests.Verification.VectorText;

namespace Bench.Core.Tests.Verification;

public sealed class AcvpFileTests : IDisposable
{
    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void APromptAndItsExpectedResultsAreOneSetOfCases()
    {
        var digest = SHA256.HashData([1]);
        var prompt = Write("prompt.json", Set("SHA2-256", [], new() { ["msg"] = "01" }, new() { ["msg"] = "02" }));
        var alone = CheckFiles(prompt);
        var answer = new Fields { ["md"] = digest.Hex() };
        var expected = Write("expectedResults.json", Set("SHA2-256", [], answer, answer));
        Write("registration.json", new { algorithm = "SHA2-256" });

        Assert.Equal("unsupported unsupported", alone.Statuses());
        Assert.Contains("expectedResults.json", alone[0].Reason);
        Assert.Equal("passed failed", CheckFiles(prompt).Statuses());
        Assert.Equal("passed failed", CheckFiles(expected).Statuses());
        Assert.Equal("passed failed", CheckFiles(Path.GetDirectoryName(prompt)!).Statuses());
    }

    [Fact]
    public void ASignatureWithoutAVerdictIsNotTakenForValid()
    {
        var known = KnownAnswers.For("ed25519").First();
        var test = new Fields
        {
            ["q"] = known.GetString("publicKey"),
            ["message"] = known.Input.Hex(),
            ["signature"] = known.Output.Hex(),
        };
        var group = new Fields { ["mode"] = "sigVer", ["curve"] = "ED-25519" };

        var results = CheckJson(
            Set("EDDSA", group, test, test.With("testPassed", true), test.With("testPassed", false))
        );

        Assert.Equal("unsupported passed failed", results.Statuses());
    }

    [Fact]
    public void EachFunctionOfMLKemNeedsOnlyItsOwnKey()
    {
        var known = KnownAnswers.For("ml-kem-768").First(vector => vector.Has("key") && vector.Has("seed"));
        var group = new Fields { ["mode"] = "encapDecap", ["parameterSet"] = "ML-KEM-768" };
        var exchange = new Fields { ["c"] = known.GetString("ciphertext"), ["k"] = known.Output.Hex() };
        var encapsulation = exchange
            .With("function", "encapsulation")
            .With("ek", known.GetString("publicKey"))
            .With("m", known.Input.Hex());
        var decapsulation = exchange.With("function", "decapsulation").With("dk", known.GetString("key"));
        var generation = new Fields
        {
            ["mode"] = "keyGen",
            ["d"] = known.GetBytes("seed")[..32].Hex(),
            ["z"] = known.GetBytes("seed")[32..].Hex(),
            ["ek"] = known.GetString("publicKey"),
            ["dk"] = known.GetString("key"),
        };
        var wrongSecret = known.Output.Flipped().Hex();

        var right = CheckJson(Set("ML-KEM", group, encapsulation, decapsulation, generation));
        var wrong = CheckJson(
            Set(
                "ML-KEM",
                group,
                encapsulation.With("k", wrongSecret),
                decapsulation.With("k", wrongSecret),
                generation.With("ek", known.GetBytes("publicKey").Flipped().Hex()),
                generation.With("dk", known.GetBytes("key").Flipped().Hex())
            )
        );

        Assert.Equal("passed passed passed", right.Statuses());
        Assert.Equal("failed failed failed failed", wrong.Statuses());
    }

    [Fact]
    public void MLDsaSignsWithItsContextAndGeneratesKeys()
    {
        var known = KnownAnswers.For("ml-dsa-65").First(one => one.Has("key") && one.GetBytes("context").Length > 0);
        var test = new Fields
        {
            ["mode"] = "sigGen",
            ["parameterSet"] = "ML-DSA-65",
            ["signatureInterface"] = "external",
            ["deterministic"] = true,
            ["sk"] = known.GetString("key"),
            ["context"] = known.GetString("context"),
            ["message"] = known.Input.Hex(),
            ["signature"] = known.Output.Hex(),
        };
        var generation = test.With("mode", "keyGen").With("seed", known.GetString("seed"));
        var publicKey = known.GetBytes("publicKey");

        var results = CheckJson(
            Set(
                "ML-DSA",
                [],
                test,
                test.With("context", "00"),
                test.With("deterministic", false).With("rnd", Counting(32).Hex()),
                test.With("preHash", "preHash"),
                test.With("signatureInterface", "internal"),
                generation.With("pk", publicKey.Hex()),
                generation.With("pk", publicKey.Flipped().Hex())
            )
        );

        Assert.Equal("passed failed failed unsupported unsupported passed failed", results.Statuses());
    }

    [Fact]
    public void TheAlternateMonteCarloTestKeepsTheSeedsLength()
    {
        var seed = Counting(40);
        byte[][] last = [seed, seed, seed];
        for (var step = 0; step < 1000; step++)
        {
            last = [last[1], last[2], SHA256.HashData([.. last.SelectMany(part => part).Take(seed.Length)])];
        }

        var group = new Fields
        {
            ["testType"] = "MCT",
            ["mctVersion"] = "alternate",
            ["msg"] = seed.Hex(),
        };
        var round = new { md = last[2].Hex() };
        var results = CheckJson(
            Set(
                "SHA2-256",
                group,
                new() { ["resultsArray"] = new[] { round } },
                new() { ["resultsArray"] = new[] { round, round } }
            )
        );

        Assert.Equal("passed failed", results.Statuses());
    }

    [Theory]
    [InlineData("SHA2-256", "LDT", "large-data")]
    [InlineData("ACVP-TDES-CBC", "MCT", "Monte Carlo")]
    [InlineData("ctrDRBG", "AFT", "ctrDRBG")]
    public void WhatCannotBeRunIsUnsupportedWithItsReason(string algorithm, string testType, string reason)
    {
        var result = Assert.Single(CheckJson(Set(algorithm, [], new Fields { ["testType"] = testType })));

        Assert.Equal(VectorStatus.Unsupported, result.Status);
        Assert.Contains(reason, result.Reason);
    }

    /// <summary>As the protocol sends it, after its version.</summary>
    private static object[] Set(string algorithm, Fields group, params Fields[] tests)
    {
        var numbered = tests.Select((test, index) => test.With("tcId", index + 1));
        var testGroups = new[] { group.With("tgId", 1).With("tests", numbered) };
        return
        [
            new { acvVersion = "1.0" },
            new
            {
                vsId = 7,
                algorithm,
                testGroups,
            },
        ];
    }

    private static List<VectorResult> CheckFiles(string path) =>
        [.. CreateVerifier().Check(VectorPaths.Expand([path]).SelectMany(VectorFile.Read))];

    private string Write(string name, object content) => folder.Write(name, JsonSerializer.Serialize(content));
}
