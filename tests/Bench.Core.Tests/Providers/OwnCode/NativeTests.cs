using System.Runtime.InteropServices;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Providers.OwnCode;
using Bench.Core.Results;

namespace Bench.Core.Tests.Providers.OwnCode;

public sealed class NativeTests : IDisposable
{
    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Theory]
    [InlineData("sha512", "")]
    [InlineData("sha256", ",symbol=crypto_hash_sha256")]
    [InlineData("sha256-chain", ",symbol=crypto_hash_sha256")]
    [InlineData("chacha20-poly1305", ",symbol=crypto_aead_chacha20poly1305_ietf")]
    [InlineData("xchacha20-poly1305", ",name=debian,symbol=crypto_aead_xchacha20poly1305_ietf")]
    [InlineData("ed25519", "")]
    public void Debians_libsodium_passes_every_check(string id, string settings) =>
        AssertPasses(Join($"{id}={CLibrary.DebianSodium()}{settings}"));

    [Fact]
    public void A_KEM_passes_every_check()
    {
        Assert.SkipUnless(OperatingSystem.IsLinux(), "Needs libsodium's file for Linux.");
        var platform = $"linux-{RuntimeInformation.ProcessArchitecture}".ToLowerInvariant();
        var shipped = Path.Combine(AppContext.BaseDirectory, "runtimes", platform, "native", "libsodium.so");

        AssertPasses(Join($"ml-kem-768={shipped},symbol=crypto_kem_mlkem768"));
    }

    [Fact]
    public void PQCleans_detached_signatures_pass_every_check()
    {
        var library = CLibrary.Compile("detached.c", folder["detached.so"], CLibrary.DebianSodium());

        AssertPasses(Join($"ed25519={library},symbol=TEST_crypto_sign"));
    }

    [Fact]
    public void A_function_with_a_longer_digest_gives_a_wrong_answer()
    {
        var result = Assert.Single(OwnCodeChecks.KnownAnswersOf(Join($"sha256={CLibrary.DebianSodium()}")));

        Assert.Equal(CaseStatus.Failed, result.Status);
        Assert.Contains("the digest differs", result.Reason, StringComparison.Ordinal);
    }

    [Fact]
    public void An_AEAD_has_no_key_setup_to_time_and_says_so()
    {
        var aead = Join($"aes-128-gcm={folder.Write("any.so", "never loaded")}").Implementations[0];

        Assert.Equal(["encrypt", "decrypt"], aead.Operations.Select(operation => operation.Name));
        Assert.Contains("set-up is always included", aead.Remark, StringComparison.Ordinal);
    }

    [Fact]
    public void A_path_may_hold_commas_and_equals_signs()
    {
        var path = folder.Write("a,b=c/lib,1.so", "x");

        Assert.Equal(new CodeSource(path, new("md5", "f", "n")), CodeSource.Library($"md5={path},name=n,symbol=f"));
    }

    [Theory]
    [InlineData("{0}", "names no algorithm")]
    [InlineData("sha256={0}.missing", "There is no library at")]
    [InlineData("sha256={0},symbl=f", "'symbl' is unknown")]
    [InlineData("sha256={0},name=a,name=b", "repeated")]
    [InlineData("sha265={0}", "Nearest: sha256")]
    [InlineData("aes-128-cbc={0}", "It takes hashes, AEADs")]
    [InlineData("ecdsa-p256={0}", "other than RSA")]
    [InlineData("sha256={0},name=bc", "name=PROVIDER")]
    public void A_mistaken_option_is_explained(string option, string message)
    {
        var text = option.Replace("{0}", folder.Write("any.so", "never loaded"), StringComparison.Ordinal);

        Assert.Contains(message, Assert.Throws<BadInputException>(() => Join(text)).Message, StringComparison.Ordinal);
    }

    [Fact]
    public void The_wrong_architecture_is_named()
    {
        const int MachineOffset = 18;
        const byte Arm32 = 40;
        var bytes = File.ReadAllBytes(CLibrary.DebianSodium());
        bytes[MachineOffset] = Arm32;
        File.WriteAllBytes(folder["other.so"], bytes);

        var error = Assert.Throws<BadInputException>(() => Join($"sha512={folder["other.so"]}"));
        Assert.StartsWith("other.so is built for Arm, but this process is", error.Message, StringComparison.Ordinal);
    }

    private static OwnCodeCatalogue Join(string option) =>
        OwnCodeCatalogue.Read([CodeSource.Library(option)], host: null);

    private static void AssertPasses(OwnCodeCatalogue joined)
    {
        OwnCodeChecks.AssertPassesKnownAnswers(joined);
        OwnCodeChecks.RunEveryOperation(joined);
    }
}
