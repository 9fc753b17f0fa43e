using Bench.App.Reports.Content;
using Bench.Core.Catalog;
using Bench.Core.Results;
using static Bench.App.Tests.Reports.MadeUp;

namespace Bench.App.Tests.Reports.Content;

public sealed class PostQuantumFindingsTests
{
    [Fact]
    public void A_KEM_is_set_against_the_fastest_current_exchange_of_its_library()
    {
        var sentences = Say(
            Case("x25519", "exchange", 400e3).Metered(),
            Case("ecdh-p256", "exchange", 900e3),
            Case("ecdh-p256", "exchange", 100e3, "system"),
            Case("ml-kem-768", "exchange", 90e3, "sodium"),
            Case("ecdh-secp160r1", "exchange", 50e3),
            Case("ecdh-sect233k1", "exchange", 60e3),
            Case("ml-kem-768", "exchange", 200e3).Metered(watts: 6)
        );

        Assert.Equal(
            "A whole key exchange with X25519 (BouncyCastle), 128-bit, takes 400 µs and sends 64 B. "
                + "Against it, ML-KEM-768 (BouncyCastle), category 3, takes "
                + "0.50 times the time, 0.75 times the energy (boundary: battery) and sends 2,272 B.",
            Assert.Single(sentences)
        );
    }

    [Fact]
    public void Nothing_is_said_without_both_kinds_doing_the_same_work() =>
        Assert.Empty(
            Say(
                Case("ml-dsa-65", "sign", 8e5),
                Case("ml-dsa-65", "verify", 2e5),
                Case("ed25519", "verify", 1e5, variant: "key=fresh")
            )
        );

    [Fact]
    public void A_deprecated_scheme_is_named_and_never_leads()
    {
        var run = Run(Case("dsa-3072", "sign", 1e3), Case("ecdsa-p256", "sign", 5e4), Case("ed25519", "sign", 9e4));

        var findings = Findings.Of(run, FamilyResults.Of(run)).ToDictionary(finding => finding.Topic);

        Assert.Contains(
            "deprecated ones: ECDSA P-256 (BouncyCastle) is fastest",
            Assert.Single(findings["Signatures"].Sentences)
        );
        Assert.Contains("Deprecated, and not for new use: DSA-3072.", findings["Take care"].Sentences[0]);
    }

    [Fact]
    public void Providers_are_not_compared_on_an_agreement_that_differs()
    {
        var run = Run(Case("ecdh-p256", "agree", 9e5), Case("ecdh-p256", "agree", 1e5, "system"));

        var findings = Findings.Of(run, FamilyResults.Of(run)).ToDictionary(finding => finding.Topic);

        Assert.DoesNotContain(LibraryFindings.Topic, findings.Keys);
        Assert.Contains("key=fresh", Assert.Single(findings["Take care"].Sentences));
    }

    private static CaseResult Case(string id, string operation, double ns, string provider = "bc", string variant = "")
    {
        var entry = Catalogue.Builtin.Find(id)!;
        return Result(id, ns, provider, size: null, operation, variant: variant, launches: 8) with
        {
            Facts = new CaseFacts(entry.Family, entry.Security, entry.Implementations[0].Footprint),
        };
    }

    private static IEnumerable<string> Say(params CaseResult[] results) =>
        PostQuantumFindings.Of(FamilyResults.Of(Run(results)));
}
