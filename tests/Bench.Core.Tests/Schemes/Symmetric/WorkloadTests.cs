using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Schemes.Symmetric;

namespace Bench.Core.Tests.Schemes.Symmetric;

public class WorkloadTests
{
    [Theory]
    [InlineData("aes-128-ctr", 1)]
    [InlineData("aes-256-cbc", 70_001)]
    [InlineData("3des-cfb", 5)]
    [InlineData("aes-128-gcm", 1)]
    [InlineData("chacha20-poly1305", 70_001)]
    [InlineData("ascon-aead128", 33)]
    [InlineData("aes-256-gcm", 70_001)]
    [InlineData("aes-128-ccm", 70_001)]
    [InlineData("aes-256-gcm-siv", 33)]
    [InlineData("xchacha20-poly1305", 33)]
    [InlineData("aes-128-xts", 70_001)]
    [InlineData("blake3", 70_001)]
    [InlineData("shake128", 70_001)]
    [InlineData("rc4", 301)]
    [InlineData("seal3", 9_001)]
    [InlineData("ssc2", 301)]
    [InlineData("sha0", 70_001)]
    [InlineData("sha256-chain", 1)]
    [InlineData("hmac-sha256", 301)]
    public void The_last_result_is_confirmed_after_any_number_of_calls(string id, int size)
    {
        foreach (var implementation in Available.Of(id))
        {
            foreach (var operation in implementation.Operations)
            {
                using var workload = implementation.CreateWorkload(operation, operation.PaddedSize(size));
                for (var calls = 1; calls <= 3; calls++)
                {
                    workload.Run();
                    Assert.Null(Record.Exception(workload.VerifyLastResult));
                }
            }
        }
    }

    [Theory]
    [InlineData("aes-128-cbc", "encrypt")]
    [InlineData("aes-128-cbc", "decrypt")]
    [InlineData("aes-128-gcm", "decrypt")]
    [InlineData("ssc2", "keystream")]
    public void One_wrong_bit_at_the_end_of_a_long_result_is_noticed(string id, string operation)
    {
        using var workload = (CipherWorkload)
            Available.Of(id).First().CreateWorkload(new Operation(operation, SizeStep: 1), 10_000);
        workload.Run();
        workload.Output[^1] ^= 1;

        Assert.Throws<WrongAnswerException>(workload.VerifyLastResult);
    }

    [Theory]
    [InlineData("sha256")]
    [InlineData("sha0")]
    [InlineData("sha256-chain")]
    [InlineData("hmac-sha256")]
    [InlineData("hkdf-sha256")]
    public void A_digest_that_was_never_computed_is_not_confirmed(string id)
    {
        var implementation = Available.Of(id).First();
        using var workload = implementation.CreateWorkload(implementation.Operations[0], 100);

        Assert.Throws<WrongAnswerException>(workload.VerifyLastResult);
    }

    [Theory]
    [InlineData("aes-128-ctr")]
    [InlineData("aes-256-cbc")]
    [InlineData("seal3")]
    [InlineData("ssc2")]
    [InlineData("sha0")]
    public void Builtin_code_allocates_nothing(string id)
    {
        foreach (var implementation in Available.Of(id).Where(each => each.Provider == Provider.Builtin))
        {
            foreach (var operation in implementation.Operations)
            {
                using var workload = implementation.CreateWorkload(operation, operation.PaddedSize(301));

                // The least of several, since the runtime may allocate on this thread while it compiles.
                Assert.Equal(0, Enumerable.Range(0, 4).Min(_ => AllocatedBy(workload)));
            }
        }
    }

    [Fact]
    public void Hardware_xts_allocates_nothing()
    {
        var xts = Available.Of("aes-256-xts").FirstOrDefault(each => each.Variant.Length == 0);
        Assert.SkipWhen(xts is null, "This processor has no AES instructions.");
        Assert.All(xts.Operations, operation =>
        {
            using var workload = xts.CreateWorkload(operation, operation.PaddedSize(301));
            Assert.Equal(0, Enumerable.Range(0, 4).Min(_ => AllocatedBy(workload)));
        });
    }

    private static long AllocatedBy(Workload workload)
    {
        var before = GC.GetAllocatedBytesForCurrentThread();
        workload.Run();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }
}
