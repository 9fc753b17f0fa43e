using Bench.Core.Analysis.Advice;
using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Tests.Models;
using static Bench.Core.Tests.Models.Invented;

namespace Bench.Core.Tests.Advice;

public class AdviserTests
{
    [Theory]
    [InlineData(true, false, "rsa-2048 + x25519", (2 * 2e4) + 1e5)]
    [InlineData(true, true, "ecdsa-p256 + x25519", 5e4 + (2 * 1e5) + 1e5)]
    [InlineData(false, false, "ecdsa-p256 + ml-kem-768", 5e4 + 5e4)]
    [InlineData(false, true, "ecdsa-p256 + ml-kem-768", 5e4 + (2 * 1e5) + 5e4)]
    public void A_session_is_its_handshake_and_its_messages(
        bool isClient,
        bool clientAuth,
        string winner,
        double handshakeNs
    )
    {
        var advice = Advise(
            Typical(),
            new Session
            {
                Role = isClient ? Role.Client : Role.Server,
                ClientAuth = clientAuth,
                SecurityBits = 112,
            }
        );

        Assert.Equal((CostUnit.Time, $"{winner} + aes-128-gcm"), (advice.Ranking.Unit, advice.Winner.Name));
        Near((handshakeNs + (100 * 2024)) / 1e9, advice.Winner.Cost.Value);
    }

    [Fact]
    public void A_handshake_uses_a_fresh_key_and_nothing_deprecated()
    {
        var verify = Case("rsa-2048", "verify", 7e4);
        CaseResult[] more =
        [
            verify with
            {
                Case = verify.Case with { Variant = "key=fresh" },
            },
            Case("dsa-3072", "sign", 1),
            Case("dsa-3072", "verify", 1),
        ];

        var winner = Advise(Typical().Concat(more), new Session { SecurityBits = 112 }).Winner;

        Assert.Equal("rsa-2048 + x25519 + aes-128-gcm", winner.Name);
        Near(((2 * 7e4) + 1e5 + (100 * 2024)) / 1e9, winner.Cost.Value);
    }

    [Fact]
    public void Nothing_unsafe_is_ranked_unless_asked_for()
    {
        var safe = Advise(Typical(), new Session { SecurityBits = 0 }).Ranking;
        var historical = Advise(Typical(), new Session { SecurityBits = 0, Historical = true }).Winner;

        Assert.Equal(3 * 2 * 3, safe.Choices(1000, 0).Count());
        Assert.Empty(
            safe.Choices(1000, 0)
                .Concat(safe.ParetoFrontier())
                .SelectMany(choice => choice.Algorithms)
                .Intersect(["rsa-1024", "rc4", "aes-128-ecb", "aes-128-cbc"])
        );
        Assert.Equal("rsa-1024 + x25519 + aes-128-ecb + hmac-sha256", historical.Name);
        Assert.Equal(2, historical.Unsafe.Count);
    }

    [Fact]
    public void The_frontier_has_the_cheapest_of_each_level()
    {
        var advice = Advise(Typical(), new Session { SecurityBits = 192 });

        Assert.Equal("ml-dsa-65 + ml-kem-768 + aes-256-gcm", advice.Winner.Name);
        Assert.Null(advice.Margin);
        Assert.Equal(
            [(112, "rsa-2048"), (128, "ecdsa-p256"), (192, "ml-dsa-65")],
            advice.Ranking.ParetoFrontier().Select(choice => (choice.SecurityBits, choice.Algorithms[0]))
        );
    }

    [Fact]
    public void It_finds_the_size_at_which_the_winner_changes()
    {
        var change = Assert.Single(Advise(Typical(), new Session()).Changes);

        Assert.Equal(
            (400, "ascon-aead128", "aes-128-gcm", true),
            (change.MessageBytes, change.Below, change.Above, change.BeyondNoise)
        );
        Assert.Contains("ascon-aead128", Advise(Typical(), new Session { MessageBytes = 399 }).Winner.Algorithms);
        Assert.Contains("aes-128-gcm", Advise(Typical(), new Session { MessageBytes = 401 }).Winner.Algorithms);
    }

    // Each cipher's next run is promised within 1 %: half of that is noise, and twice that is not.
    [Theory]
    [InlineData(1.005, 3, false, false)]
    [InlineData(1.02, 3, true, false)]
    [InlineData(1.10, 3, true, false)]
    [InlineData(1.10, 1, false, false)]
    [InlineData(1.30, 1, true, true)]
    [InlineData(1.55, 1, true, true)]
    [InlineData(1.65, 1, true, false)]
    public void A_margin_is_judged_by_what_differs_and_one_process_is_not_trusted(
        double factor,
        int launches,
        bool isBeyond,
        bool isUnconfirmed
    )
    {
        CaseResult[] handshake =
        [
            Case("ed25519", "verify", 1e9, error: 0.5),
            Case("x25519", "keygen", 1e9, error: 0.5),
            Case("x25519", "agree", 1e9, error: 0.5),
        ];
        var margin = Advise(
            [
                .. handshake,
                .. Cipher("aes-128-gcm", 0, 1, launches: launches),
                .. Cipher("aes-256-gcm", 0, factor, launches: launches),
            ],
            new Session()
        ).Margin!;

        Assert.Equal((isBeyond, isUnconfirmed), (margin.BeyondNoise, margin.Unconfirmed));
        Near(100 * 1024e-9 * (factor - 1), margin.Cost, 0.001);
    }

    [Fact]
    public void Joules_rank_where_there_are_any_and_what_lacks_them_is_named()
    {
        var advice = Advise(
            Typical()
                .Select(result =>
                    result.Case.Algorithm switch
                    {
                        "aes-128-gcm" => result.Metered(watts: 6),
                        "ascon-aead128" => result,
                        _ => result.Metered(),
                    }
                ),
            new Session()
        );

        Assert.Equal((CostUnit.Joules, "aes-256-gcm"), (advice.Ranking.Unit, advice.Winner.Algorithms[^1]));
        Assert.Equal(["ascon-aead128 encrypt", "ascon-aead128 decrypt"], advice.Gaps.Missing);
        Assert.Equal(
            CostUnit.Time,
            Advise(
                Typical().Select(result => result.Facts.Family == Family.Aead ? result.Metered() : result),
                new Session()
            ).Ranking.Unit
        );
    }

    [Fact]
    public void A_radio_makes_long_keys_dear_but_is_never_added_to_a_time()
    {
        var session = new Session { Role = Role.Server, Radio = new Radio(1e-5, 3e-6) };

        Assert.Contains("x25519", Advise(Typical().Select(result => result.Metered()), session).Winner.Algorithms);
        Assert.Equal(
            Advise(Typical(), session with { Radio = null }).Winner.Cost.Value,
            Advise(Typical(), session).Winner.Cost.Value
        );
    }

    [Fact]
    public void Many_signatures_outweigh_the_handshake_and_include_their_hash()
    {
        var winner = Advise(Typical(), new Session { Messages = 0, Signs = 10 }).Winner;

        Assert.Equal("ecdsa-p256 + x25519", winner.Name);
        Near((3e5 + (10 * (5e4 + 2148))) / 1e9, winner.Cost.Value);
    }

    [Fact]
    public void Each_algorithm_comes_from_its_cheapest_provider() =>
        Assert.Equal(
            "system",
            Advise([.. Typical(), .. Cipher("aes-256-gcm", 10, 0.1, "system")], new Session()).Winner.Messages.Part[
                AlgorithmRole.Cipher
            ]!.Provider
        );

    [Theory]
    [InlineData(Family.KeyExchange, "no key exchange")]
    [InlineData(Family.Signature, "no signature")]
    [InlineData(Family.Aead, "no authenticated cipher")]
    public void The_command_for_what_is_missing_gives_a_run_that_is_enough(string family, string lack)
    {
        var message = Assert
            .Throws<BadInputException>(() =>
                Advise(Typical().Where(result => result.Facts.Family != family), new Session { MessageBytes = 200 })
            )
            .Message;
        var command = message.Split("cryptobench run ")[1].Split(" --");
        var filter = new CaseFilter
        {
            Operations = command[1]["op ".Length..].Split(','),
            Sizes = [.. command[2]["size ".Length..].Split(',').Select(ByteSize.Parse)],
        };
        var measured = Catalogue
            .Builtin.Match(command[0].Split(' '))
            .SelectMany(filter.Cases)
            .Select(one => Case(one.Algorithm, one.Operation, 1000, one.SizeBytes, one.Provider));

        var advice = Advise(measured, new Session { MessageBytes = 200 });

        Assert.Contains(lack, message);
        Assert.Empty(advice.Gaps.Missing);
        Assert.Equal(Provenance.None, advice.Winner.Cost.Provenance);
    }

    [Fact]
    public void A_saved_run_cannot_put_its_own_words_in_the_command()
    {
        var costTable = RunCostTable.Of(Run(Typical())) with { EnergyOption = "x; echo hello" };

        Assert.Equal(
            "cryptobench run sha256 --op hash",
            costTable.Command(["sha256", "$(echo hello)"], ["hash", "a b"])
        );
    }

    [Fact]
    public void The_default_is_128_bits_and_a_weaker_run_is_ranked_unless_the_level_was_named()
    {
        var weak = Typical().Where(result => result.Case.Algorithm is not ("ecdsa-p256" or "ml-dsa-65")).ToList();

        var ranked = Advise(weak, new Session());

        Assert.Equal("ecdsa-p256", Advise(Typical(), new Session()).Winner.Algorithms[0]);
        Assert.Equal(("rsa-2048", 112), (ranked.Winner.Algorithms[0], ranked.Ranking.Session.SecurityBits));
        Assert.Throws<BadInputException>(() => Advise(weak, new Session { RequiresSecurityBits = true }));
    }

    [Fact]
    public void What_an_older_run_left_unmarked_is_deprecated_and_is_only_a_last_resort()
    {
        var dsa = Case("dsa-2048", "verify", 1);
        dsa = dsa with { Facts = dsa.Facts with { Security = new Security(112) } };
        var session = new Session { SecurityBits = 112 };

        var alone = Advise([dsa, .. Typical().Where(result => result.Facts.Family != Family.Signature)], session);

        Assert.Equal("rsa-2048", Advise([dsa, .. Typical()], session).Winner.Algorithms[0]);
        Assert.StartsWith("dsa-2048: ", Assert.Single(alone.Winner.Unsafe), StringComparison.Ordinal);
    }

    [Fact]
    public void Our_own_code_is_never_recommended() =>
        Assert.Equal(
            "bc",
            Advise(
                [.. Typical(), .. Cipher("aes-256-gcm", 1, 0.1, Provider.Builtin)],
                new Session()
            ).Winner.Messages.Part[AlgorithmRole.Cipher]!.Provider
        );

    [Fact]
    public void Post_quantum_keeps_to_quantum_safe_schemes_and_the_safest_is_one_of_them()
    {
        var advice = Advise(Typical(), new Session { PostQuantum = true });

        Assert.Equal("ml-dsa-65 + ml-kem-768 + aes-128-gcm", advice.Winner.Name);
        Assert.Equal("ml-dsa-65 + ml-kem-768 + aes-256-gcm", Advise(Typical(), new Session()).Ranking.Safest!.Name);
    }

    [Fact]
    public void A_key_that_a_study_set_up_in_every_call_is_charged_once_for_each_direction()
    {
        var study = Cipher("blowfish-448-ecb", 40_000, 8).Concat(Cipher("xtea-ecb", 100, 14));
        var session = new Session
        {
            Handshake = Handshake.None,
            Historical = true,
            SecurityBits = 0,
        };

        var winner = Advise(study.Select(result => InVariant(result, "setup=included")), session).Winner;

        Assert.Equal("blowfish-448-ecb", winner.Name);
        Near(((2 * 40_000) + (100 * 8 * 1024)) / 1e9, winner.Cost.Value);
    }

    [Fact]
    public void One_measured_size_says_nothing_about_another()
    {
        var oneSize = Typical().Where(result => result.Case is not { Algorithm: "ascon-aead128", SizeBytes: not 1024 });

        var advice = Advise(oneSize, new Session());

        Assert.Null(advice.MeasuredSizes);
        Assert.Empty(advice.Changes);
        Assert.Equal((64, 16384), Advise(Typical(), new Session()).MeasuredSizes);
    }

    [Fact]
    public void A_cost_carries_the_notes_of_the_cases_in_it_and_no_others()
    {
        var noisy = Typical().Select(result => result with { Notes = [new Note(Note.Noisy, "wide")] });

        var winner = Advise(noisy, new Session { Handshake = Handshake.None, Direction = Direction.Send }).Winner;

        Assert.Equal(["aes-128-gcm encrypt bc 1 KiB"], winner.Cost.Notes.Select(entry => entry.Label));
    }

    [Fact]
    public void Occasional_messages_cost_what_they_do_after_a_rest_and_hot_loops_do_not_compete()
    {
        CaseResult[] run =
        [
            .. Typical(),
            InVariant(Case("aes-128-gcm", "encrypt", 50_000, 1024), "calls=after-idle"),
            InVariant(Case("ascon-aead128", "encrypt", 9000, 1024), "calls=after-idle"),
            InVariant(Case("chacha20-poly1305", "encrypt", 1, 1024), "calls=first"),
        ];
        var session = new Session { Handshake = Handshake.None, MessageBytes = 64 };

        var rested = Advise(run, session with { EverySeconds = 10 });

        Assert.Equal(["ascon-aead128", "aes-128-gcm"], rested.Ranking.Choices(10, 0).Select(choice => choice.Name));
        Near(100 * (9000 - (3 * (1024 - 64))) / 1e9, rested.Winner.Cost.Value);
        Assert.Equal(Provenance.Derived, rested.Winner.Cost.Provenance);
        Near(100 * 392 / 1e9, Advise(run, session).Winner.Cost.Value);
        Near(100 * 392 / 1e9, Advise(run, session with { EverySeconds = 0.001 }).Winner.Cost.Value);
    }

    [Fact]
    public void A_measured_handshake_goes_with_its_own_cipher_from_its_own_library()
    {
        const string Classical = "tls13-x25519-ecdsa-aes128gcm";
        const string Hybrid = "tls13-x25519mlkem768-ecdsa-aes128gcm";
        CaseResult[] run =
        [
            .. Typical(),
            .. Cipher("aes-128-gcm", 1, 0.1, "system"),
            Case(Classical, "client-handshake", 9e5),
            Case(Hybrid, "client-handshake", 11e5),
        ];
        var session = new Session { MessageBytes = 64 };

        var alternatives = new Alternatives(Advise(run, session).Ranking);
        var postQuantum = Advise(run, session with { Handshake = Handshake.Tls, PostQuantum = true });

        Assert.Equal([Classical, Hybrid], alternatives.OverTls.Select(choice => choice.Algorithms[0]));
        Near((9e5 + (100 * 1064)) / 1e9, alternatives.OverTls[0].Cost.Value);
        Assert.Equal($"{Hybrid} + aes-128-gcm", postQuantum.Winner.Name);
        var (provider, choice) = Assert.Single(alternatives.WithinLibrary);
        Assert.Equal(("bc", "ecdsa-p256 + x25519 + ascon-aead128"), (provider, choice.Name));
    }

    private static CaseResult InVariant(CaseResult result, string variant) =>
        result with
        {
            Case = result.Case with { Variant = variant },
        };

    private static Recommendation Advise(IEnumerable<CaseResult> results, Session session) =>
        Adviser.Advise(RunCostTable.Of(Run([.. results])), session);
}
