using Bench.Core.Catalog;
using Bench.Core.Primitives;

namespace Bench.Core.Tests.Catalog;

public sealed class NamePatternTests
{
    [Theory]
    [InlineData("aes-gcm", "aes-128-gcm aes-192-gcm aes-256-gcm")]
    [InlineData("AESGCM", "aes-128-gcm aes-192-gcm aes-256-gcm")]
    [InlineData("gcm", "aes-128-gcm aes-192-gcm aes-256-gcm")]
    [InlineData("aes-gcm-siv", "aes-128-gcm-siv aes-256-gcm-siv")]
    [InlineData("xts-aes", "aes-128-xts aes-256-xts")]
    [InlineData("sha2", "sha224 sha256 sha384 sha512")]
    [InlineData("shake", "shake128 shake256")]
    [InlineData("blake2", "blake2b-512 blake2s-256")]
    [InlineData("argon2", "argon2id")]
    [InlineData("CRYSTALS-Kyber-768", "ml-kem-768")]
    [InlineData("dilithium3", "ml-dsa-65")]
    public void Part_of_a_name_selects_what_it_can_mean(string pattern, string ids) =>
        Assert.Equal(ids.Split(' '), Ids(pattern));

    [Theory]
    [InlineData("kyber", "ml-kem")]
    [InlineData("dilithium", "ml-dsa")]
    public void A_former_name_selects_every_level(string former, string current) =>
        Assert.Equal(Ids(current), Ids(former));

    [Theory]
    [InlineData("twofish")]
    [InlineData("aria-128-cbc")]
    [InlineData("aes-siv")]
    [InlineData("sm4")]
    [InlineData("")]
    public void Another_algorithm_gets_neither_a_match_nor_a_suggestion(string pattern) =>
        Assert.DoesNotContain("Nearest", Assert.Throws<BadInputException>(() => Ids(pattern)).Message);

    [Theory]
    [InlineData("blowfsh", "Nearest: blowfish.")]
    [InlineData("argon2di", "Nearest: argon2id.")]
    public void A_slip_gets_only_the_names_near_it(string pattern, string advice) =>
        Assert.Contains(advice, Assert.Throws<BadInputException>(() => Ids(pattern)).Message);

    private static List<string> Ids(string pattern) =>
        [.. Catalogue.Builtin.Match([pattern]).Select(algorithm => algorithm.Id)];
}
