using Bench.Core.Catalog;
using Bench.Core.Primitives;

namespace Bench.Core.Tests.Catalog;

public class SelectionTests
{
    [Theory]
    [InlineData("20", 20)]
    [InlineData("1KiB", 1024)]
    [InlineData("50kb", 50_000)]
    [InlineData(" 1.5 MiB", 1_572_864)]
    [InlineData("1GiB", 1 << 30)]
    public void Sizes_read_as_typed_and_print_exactly(string text, int bytes)
    {
        Assert.Equal(bytes, ByteSize.Parse(text));
        Assert.Equal(bytes, ByteSize.Parse(ByteSize.Format(bytes)));
    }

    [Theory]
    [InlineData("1073741825", "1 GiB")]
    [InlineData("99999999999999999999999GB", "1 GiB")]
    [InlineData("0", "from 1 up")]
    [InlineData("1.5", "whole number")]
    [InlineData("-4", "not a size")]
    [InlineData("4K", "KiB")]
    public void A_bad_size_is_refused_with_the_cause(string text, string cause) =>
        Assert.Contains(cause, Assert.Throws<BadInputException>(() => ByteSize.Parse(text)).Message);

    [Theory]
    [InlineData("AES-128-CBC", "aes-128-cbc")]
    [InlineData("aes128_cbc", "aes-128-cbc")]
    [InlineData("sha-256", "sha256")]
    [InlineData("ecdsa-secp256r1", "ecdsa-p256")]
    public void Usual_spellings_find_one_algorithm(string typed, string id) =>
        Assert.Equal(id, Assert.Single(Catalogue.Builtin.Match([typed])).Id);

    [Theory]
    [InlineData("hashes", "sha256", "hmac-sha256")]
    [InlineData("des", "des-cbc", "desx-cbc")]
    [InlineData("*-gcm", "aes-256-gcm", "aes-256-cbc")]
    public void A_pattern_selects_its_own_and_no_more(string pattern, string inside, string outside)
    {
        var ids = Catalogue.Builtin.Match([pattern]).Select(algorithm => algorithm.Id).ToList();

        Assert.Contains(inside, ids);
        Assert.DoesNotContain(outside, ids);
    }

    [Fact]
    public void An_unknown_name_gets_the_nearest() =>
        Assert.Contains(
            "Nearest: aes-128-cbc",
            Assert.Throws<BadInputException>(() => Catalogue.Builtin.Match(["aes-182-cbc"])).Message
        );

    [Fact]
    public void Filters_multiply_out()
    {
        var cases = Catalogue.Builtin.SelectCases(
            ["aes-128-cbc"],
            new CaseFilter
            {
                Providers = ["BC"],
                Operations = ["encrypt", "key-setup"],
                Sizes = [32, 16],
                Threads = [1, 2],
            }
        );

        Assert.Equal(
            [
                "encrypt bc 16 B",
                "encrypt bc 32 B",
                "encrypt bc 16 B 2 threads",
                "encrypt bc 32 B 2 threads",
                "key-setup bc",
                "key-setup bc 2 threads",
            ],
            cases.Select(one => one.Label["aes-128-cbc ".Length..])
        );
    }

    [Fact]
    public void Variants_run_only_when_asked_for()
    {
        Assert.All(Catalogue.Builtin.SelectCases(["rsa-1024"], new CaseFilter()), one => Assert.Empty(one.Variant));
        Assert.All(Catalogue.Builtin.SelectCases(["rsa-1024"], new CaseFilter { Variants = ["e=3"] }), one =>
            Assert.Contains("e=3", one.Variant.Split(';'))
        );
    }

    [Fact]
    public void Filters_that_leave_nothing_say_what_is_on_offer() =>
        Assert.Contains(
            "operations hash",
            Assert
                .Throws<BadInputException>(() =>
                    Catalogue.Builtin.SelectCases(["md5"], new CaseFilter { Operations = ["sign"] })
                )
                .Message
        );

    [Fact]
    public void The_default_run_covers_every_family() =>
        Assert.Equal(
            Family.All.Order(),
            Catalogue
                .Builtin.SelectCases([], new CaseFilter())
                .Select(one => Catalogue.Builtin.Resolve(one).Algorithm.Family)
                .Distinct()
                .Order()
        );
}
