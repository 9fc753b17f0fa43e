using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Results;
using Bench.Core.Schemes.Symmetric;
using Bench.Core.Verification;

namespace Bench.Core.Tests.Schemes.Symmetric;

/// <summary>Real ciphers with one fault each, of the kinds that would make a benchmark look fast.</summary>
public class CipherCheckTests
{
    public enum Fault
    {
        KeepsFirstKey,
        SkipsLaterMessages,
        SkipsDecryption,
        IgnoresTag,
        RefusedBySystem,
    }

    [Theory]
    [InlineData(Fault.KeepsFirstKey, "after a change of key")]
    [InlineData(Fault.SkipsLaterMessages, "of a later message")]
    [InlineData(Fault.SkipsDecryption, "the decrypted text")]
    [InlineData(Fault.IgnoresTag, "spoiled tag was accepted")]
    public void A_shortcut_fails_the_known_answer_test(Fault fault, string reason)
    {
        var verdict = Judge(fault);

        Assert.Equal(CaseStatus.Failed, verdict.Status);
        Assert.Contains(reason, verdict.Reason, StringComparison.Ordinal);
    }

    [Fact]
    public void A_cipher_that_the_system_refuses_is_unavailable_with_the_reason()
    {
        var verdict = Judge(Fault.RefusedBySystem);

        Assert.Equal(CaseStatus.Unavailable, verdict.Status);
        Assert.Contains("legacy provider missing", verdict.Reason, StringComparison.Ordinal);
    }

    [Fact]
    public void A_key_of_another_length_does_not_pass_under_the_wrong_id()
    {
        var longerKey = KnownAnswers.For(Catalogue.Builtin.Find("aes-256-ecb")!).First();

        Assert.DoesNotContain(Available.Of("aes-128-ecb"), implementation => implementation.Accepts(longerKey));
    }

    [Theory]
    [InlineData("hmac-sha256", "key-bits=64", true)]
    [InlineData("hmac-sha256", "key-bits=128", false)]
    [InlineData("rc5-r20-cbc", "key-bits=64", true)]
    public void A_short_key_lowers_the_security(string id, string variant, bool isBroken)
    {
        var security = Available.Of(id).First(each => each.Variant == variant).Security!;

        Assert.Equal(variant, $"key-bits={security.Bits}");
        Assert.Equal(isBroken, security.BrokenBecause is not null);
    }

    private static VerificationResult Judge(Fault fault)
    {
        var algorithm = Catalogue.Builtin.Find("aes-128-gcm")!;
        var real = (CipherImplementation)algorithm.Implementations[0];
        var faulty = real.Factory with
        {
            Create = (direction, cipherParameters) =>
                new Faulty(real.Factory.Create(direction, cipherParameters), direction, fault),
        };
        return KnownAnswerTest.Check(
            algorithm,
            new CipherImplementation(real.Specification, faulty, real.Factory, KeyVariant.Default)
        );
    }

    private sealed class Faulty(Cipher real, CipherDirection direction, Fault fault) : Cipher
    {
        private int keys;
        private int messages;

        public override void SetKey(byte[] key)
        {
            if (fault == Fault.RefusedBySystem)
            {
                throw new CryptographicException("legacy provider missing");
            }

            if (keys++ == 0 || fault != Fault.KeepsFirstKey)
            {
                real.SetKey(key);
            }
        }

        public override void Process(byte[] input, byte[] output)
        {
            if (
                (fault == Fault.SkipsLaterMessages && messages++ > 0)
                || (fault == Fault.SkipsDecryption && direction == CipherDirection.Decrypt && output.Length > 0)
            )
            {
                return;
            }

            try
            {
                real.Process(input, output);
            }
            catch (AuthenticationTagMismatchException) when (fault == Fault.IgnoresTag) { }
        }
    }
}
