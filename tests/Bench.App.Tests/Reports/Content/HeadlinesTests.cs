using Bench.App.Reports;
using Bench.App.Reports.Content;
using Bench.App.Reports.Figures;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using static Bench.App.Tests.Reports.MadeUp;

namespace Bench.App.Tests.Reports.Content;

public sealed class HeadlinesTests
{
    [Fact]
    public void The_choice_is_never_broken_deprecated_or_builtin()
    {
        var old = Result("sha224", 2);
        var deprecated = new Security(112) { DeprecatedBecause = "too short" };

        var headline = Assert.Single(
            Of(
                Result("md5", 1, broken: "collisions"),
                old with
                {
                    Facts = old.Facts with { Security = deprecated },
                },
                Result("blake3", 3, "builtin"),
                Result("sha256", 1000, launches: 3).Metered(),
                Result("sha512", 2000, "sodium", launches: 3).Metered()
            )
        );

        Assert.Equal(
            [
                "SHA-256 (BouncyCastle) is the fastest up-to-date choice, at 1,020 MB/s: "
                    + "2.0 times as fast as SHA-512 (libsodium).",
                "It also needs least energy.",
            ],
            headline.Sentences
        );
    }

    [Theory]
    [InlineData(1, false)]
    [InlineData(5, true)]
    public void Only_many_disturbed_cases_are_a_headline(int disturbed, bool isWarned)
    {
        var results = Enumerable
            .Range(0, 10)
            .Select(index => Result($"h{index}", 100) with { Notes = index < disturbed ? [new(Note.Noisy, "")] : [] });

        Assert.Equal(isWarned, Of([.. results]).Any(finding => finding.IsWarning));
    }

    [Fact]
    public void Occasional_calls_stand_apart_from_throughput()
    {
        var run = Run(
            Result("sha256", 1000),
            Result("sha256", 50_000, variant: "calls=after-idle").Metered(basis: EnergyBasis.Shared),
            Result("sha256", 9e6, variant: "calls=first")
        );
        var families = FamilyResults.Of(run);

        var calls = ReportDocument.Of(run, families, []).Sections[1];

        Assert.Single(families[0].All);
        Assert.Contains(calls.Tables[1].Rows[0], cell => cell.Plain == "200 µJ (derived)");
        Assert.Equal(
            ["SHA-256", "hash", "BouncyCastle", "1 KiB", "1.00 µs", "50.0 µs", "9.00 ms"],
            Assert.Single(calls.Tables[0].Rows).Select(cell => cell.Plain)
        );
        Assert.DoesNotContain(calls.Tables.SelectMany(table => table.Columns), column => column.Title == "MB/s");
        Assert.Equal(["hash-latency", "calls-latency"], RunFigures.Of(run, families, []).Select(one => one.Name));
        Assert.Equal(
            ["After a rest, one call takes 50 times as long as in a busy loop."],
            Assert.Single(Headlines.Of(run, families)).Sentences
        );
    }

    [Theory]
    [InlineData("aes-128-gcm", "AES-128-GCM")]
    [InlineData("xchacha20-poly1305", "XChaCha20-Poly1305")]
    [InlineData("hmac-sha256", "HMAC-SHA-256")]
    [InlineData("sha3-256", "SHA3-256")]
    [InlineData("blake2s-256", "BLAKE2s-256")]
    [InlineData("rc5-w64-r12-cbc", "RC5-w64-r12-CBC")]
    [InlineData("ecdsa-sect163k1", "ECDSA sect163k1")]
    [InlineData("ecdh-secp160r1", "ECDH secp160r1")]
    [InlineData("slh-dsa-sha2-128s", "SLH-DSA-SHA2-128s")]
    [InlineData("tls12-p256-rsa2048-aes128gcm", "TLS 1.2 P-256 RSA-2048 AES-128-GCM")]
    [InlineData("my-own-hash", "my-own-hash")]
    public void Algorithms_are_spelled_as_their_standards_do(string id, string name) =>
        Assert.Equal(name, AlgorithmNames.Of(id));

    [Fact]
    public void Every_algorithm_has_a_name_of_its_own()
    {
        var ids = Catalogue.Builtin.All.Select(algorithm => algorithm.Id).ToList();

        Assert.Distinct(ids.Select(AlgorithmNames.Of));
        Assert.Equal(["scrypt", "bcrypt"], ids.Where(id => AlgorithmNames.Of(id) == id));
    }

    [Fact]
    public void The_system_is_named_after_the_library_that_ran()
    {
        var result = Result("aes-128-gcm", 1, "system");
        var run = Run(result) with { Libraries = new Dictionary<string, string> { ["system"] = "OpenSSL 3.0.19" } };

        Assert.Equal("AES-128-GCM (OpenSSL)", DisplayNames.Of(run).InProse(result));
    }

    private static IReadOnlyList<Finding> Of(params CaseResult[] results) =>
        Headlines.Of(Run(results), FamilyResults.Of(Run(results)));
}
