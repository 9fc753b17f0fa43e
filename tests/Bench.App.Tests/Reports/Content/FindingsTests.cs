using Bench.App.Reports.Content;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Sources;
using static Bench.App.Tests.Reports.MadeUp;

namespace Bench.App.Tests.Reports.Content;

public sealed class FindingsTests
{
    [Fact]
    public void A_clear_leader_is_named_with_its_figure_and_its_lead() =>
        Assert.Equal(
            "Hash 1 KiB: SHA-256 (BouncyCastle) is fastest, at 1,020 MB/s, "
                + "2.5 times the speed of SHA-512 (BouncyCastle).",
            Say("Hashes", Result("sha512", 2500), Result("sha256", 1000))
        );

    [Theory]
    [InlineData(0.30, 3, 1300, true)]
    [InlineData(0.30, 3, 1400, false)]
    [InlineData(0.01, 1, 1080, true)]
    [InlineData(0.01, 3, 1080, false)]
    [InlineData(0.01, 1, 1400, false)]
    public void A_lead_within_the_next_runs_interval_or_a_small_one_in_one_launch_is_too_close_to_call(
        double error,
        int launches,
        double rival,
        bool isTooClose
    )
    {
        var text = Say(
            "Hashes",
            Result("sha256", 1000, error: error, launches: launches),
            Result("sha512", rival, error: error, launches: launches)
        );

        Assert.Equal((isTooClose, !isTooClose), (text.Contains("too close to call"), text.Contains("is fastest")));
    }

    [Fact]
    public void A_wide_interval_far_down_the_ranking_still_prevents_a_winner() =>
        Assert.Contains(
            "a (BouncyCastle) and c (BouncyCastle) are too close",
            Say("Hashes", Result("a", 1000), Result("b", 2000), Result("c", 3000, error: 0.8))
        );

    [Fact]
    public void What_must_not_be_used_or_does_other_work_never_wins()
    {
        var text = Say(
            "Hashes",
            Result("md5", 1, broken: "collisions"),
            Result("odd", 1) with
            {
                Status = CaseStatus.Unverified,
            },
            Result("sha256", 1, variant: "part=half"),
            Result("sha256", 1, size: 64),
            Result("sha256", 1, threads: 4),
            Result("sha256", 1000),
            Result("sha512", 2000)
        );

        Assert.Equal(
            "Hash 1 KiB, leaving out broken ones, unverified ones and other variants: "
                + "SHA-256 (BouncyCastle) is fastest, at 1,020 MB/s, 2.0 times the speed of SHA-512 (BouncyCastle).",
            text
        );
    }

    [Fact]
    public void Broken_algorithms_alone_have_no_winner() =>
        Assert.Equal(
            "Everything timed here is broken, deprecated or unverified, so none is recommended.",
            Say("Hashes", Result("md5", 1, broken: "x"), Result("sha1", 9, broken: "y"))
        );

    [Fact]
    public void Signatures_are_ranked_within_a_security_level_and_a_lone_figure_is_no_finding()
    {
        var text = Say("Signatures", Sign("p224", 1e3, 112), Sign("rsa", 9e3, 112), Sign("p256", 2e3, 128));

        Assert.Equal(
            "Sign at 112-bit security: p224 (BouncyCastle) is fastest, at 1.00 µs, "
                + "9.0 times the speed of RSA (BouncyCastle).",
            text
        );

        static CaseResult Sign(string name, double nanoseconds, int bits) =>
            Result(name, nanoseconds, size: null, operation: "sign", family: Family.Signature, bits: bits);
    }

    [Fact]
    public void Energy_has_its_own_winner_and_says_its_boundary_and_basis() =>
        Assert.EndsWith(
            "On energy, slow (BouncyCastle) uses least: 512 MB/J (battery, shared), "
                + "or 18,400,000 MB per charge with idle power counted.",
            Say(
                "Hashes",
                Result("fast", 1000).Metered(watts: 8),
                Result("slow", 2000).Metered(watts: 1, EnergyBasis.Shared)
            )
        );

    [Fact]
    public void Assumed_energy_is_warned_of_and_never_ranked()
    {
        CaseResult[] results =
        [
            Result("a", 1000).Metered(basis: EnergyBasis.Assumed),
            Result("b", 2000).Metered(basis: EnergyBasis.Assumed),
        ];

        Assert.Equal(EnergyKind.AssumedWarning, Say("Energy", results));
        Assert.DoesNotContain("MB/J", Say("Hashes", results));
    }

    [Fact]
    public void Different_boundaries_are_never_ranked_together()
    {
        CaseResult[] results =
        [
            Result("a", 1000).Metered(),
            Result("b", 2000).Metered(watts: 0.1, boundary: Boundary.CpuCores),
        ];

        Assert.Contains("cannot be ranked together", Say("Energy", results));
        Assert.DoesNotContain("least", Say("Hashes", results));
    }

    [Fact]
    public void System_is_set_against_bc_case_by_case() =>
        Assert.Equal(
            "Of 3 jobs that both did, system library is faster in 1 and BouncyCastle in 1; 1 is too close to call. "
                + "System library is up to 8.0 times as fast (a, hash 1 KiB). "
                + "BouncyCastle is up to 2.0 times as fast (a, hash 64 B).",
            Say(
                LibraryFindings.Topic,
                Result("a", 8000),
                Result("a", 1000, "system"),
                Result("a", 100, size: 64),
                Result("a", 200, "system", size: 64),
                Result("b", 100),
                Result("b", 101, "system"),
                Result("c", 1, "system")
            )
        );

    [Fact]
    public void What_limits_a_run_comes_first()
    {
        var findings = Findings.Of(Awkward(), FamilyResults.Of(Awkward()));

        Assert.Equal(
            ["Incomplete", "Warnings", "Energy"],
            findings.TakeWhile(finding => finding.IsWarning).Select(finding => finding.Topic)
        );
        Assert.Matches("1 of its 16 cases.*--resume.*1 case failed.*MD4", string.Join(' ', findings[0].Sentences));
        Assert.Equal(NoSource, Say("Energy", Result("a", 1)));
    }

    private static string Say(string topic, params CaseResult[] results)
    {
        var run = Run(results);
        return string.Join(
            ' ',
            Findings.Of(run, FamilyResults.Of(run)).Single(finding => finding.Topic == topic).Sentences
        );
    }
}
