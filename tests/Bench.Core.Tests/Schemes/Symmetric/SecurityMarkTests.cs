using Bench.Core.Catalog;

namespace Bench.Core.Tests.Schemes.Symmetric;

public sealed class SecurityMarkTests
{
    [Theory]
    [InlineData("aes-256-ecb", "", "ECB mode", null)]
    [InlineData("3des-ecb", "", "ECB mode", null)]
    [InlineData("des-cbc", "", "search", null)]
    [InlineData("sha1", "", "collisions", null)]
    [InlineData("3des-cbc", "", null, "64-bit blocks")]
    [InlineData("hmac-sha1", "", null, "withdrawing")]
    [InlineData("hmac-sha1", "key-bits=128", null, "withdrawing")]
    [InlineData("hmac-sha1", "key-bits=64", "search", null)]
    [InlineData("hmac-sha256", "key-bits=96", null, "too short")]
    [InlineData("aes-256-xts", "", null, null)]
    public void A_mark_gives_its_reason(string id, string variant, string? broken, string? deprecated)
    {
        var algorithm = Catalogue.Builtin.Find(id)!;
        var security = algorithm.Implementations.First(one => one.Variant == variant).Security ?? algorithm.Security;

        Assert.Matches(broken ?? "^$", security.BrokenBecause ?? "");
        Assert.Matches(deprecated ?? "^$", security.DeprecatedBecause ?? "");
    }
}
