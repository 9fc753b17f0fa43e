using System.Security.Authentication;
using Bench.Core.Abstractions;
using Bench.Core.Results;
using Bench.Core.Tls;
using Bench.Core.Tls.SystemStack;
using Org.BouncyCastle.Tls;

namespace Bench.Core.Tests.Tls;

public sealed class SystemStackTests
{
    private const string Tls12 = "tls12-p256-ecdsa-aes128gcm";
    private const string Tls13 = "tls13-x25519-ecdsa-aes128gcm";

    // The contract tests skip what is unavailable, so a fault that made it all unavailable would pass them.
    [Theory]
    [InlineData(Tls12, "")]
    [InlineData("tls12-p256-rsa2048-aes128gcm", "auth=mutual")]
    [InlineData(Tls13, "auth=mutual")]
    [InlineData("tls13-p256-ecdsa-aes128gcm", "")]
    public void OpenSSL_runs_the_common_suites(string id, string variant)
    {
        Assert.SkipUnless(OperatingSystem.IsLinux(), "Other systems' suites depend on their version.");

        Assert.Null(new SystemTlsImplementation(Suites.Setup(id, variant)).GetUnavailableReason());
    }

    [Theory]
    [InlineData(Tls12)]
    [InlineData(Tls13)]
    public void A_group_that_the_system_does_not_offer_is_unavailable_and_never_replaced(string id)
    {
        var setup = new TlsConfiguration(Suites.Setup(id).Suite with { Group = NamedGroup.secp160r1 });

        Assert.EndsWith(
            "use provider bc",
            new SystemTlsImplementation(setup).GetUnavailableReason(),
            StringComparison.Ordinal
        );
    }

    // A client would rather use X25519. A server's key exchange starts with the curve's type and its number.
    [Fact]
    public void TLS_1_2_uses_the_curve_in_the_id()
    {
        using var workload = Create(Tls12, TlsSide.Client);

        var keyExchange = workload
            .RunAndRecord()
            .Records.First(record =>
                record is { Sender: TlsSide.Server, Type: WireCount.Handshake }
                && record.Bytes[5] == HandshakeType.server_key_exchange
            );

        Assert.Equal([3, 0, 23], keyExchange.Bytes[9..12]);
    }

    [Theory]
    [InlineData(Tls12)]
    [InlineData(Tls13)]
    public void No_connection_resumes_an_earlier_one(string id) => Assert.All(Enum.GetValues<TlsSide>(), side =>
        {
            using var workload = Create(id, side, download: [1]);
            var certificate = Suites.Setup(id).Pki.Server.Certificate.GetEncoded();

            for (var connection = 0; connection < 3; connection++)
            {
                Assert.True(workload.DescribeTls().BytesFrom(TlsSide.Server, WireCount.Handshake) > certificate.Length);
            }
        });

    [Fact]
    public void A_second_hello_is_told_with_the_result()
    {
        Assert.SkipUnless(OperatingSystem.IsLinux(), "It is OpenSSL whose first hello has no share for P-256.");
        using var client = Create("tls13-p256-ecdsa-aes128gcm", TlsSide.Client);
        using var server = Create("tls13-p256-ecdsa-aes128gcm", TlsSide.Server);

        var facts = client.DescribeTls();

        Assert.True(facts.HelloRetry);
        Assert.DoesNotContain("secp256r1", facts.UnusedKeyShares!);
        Assert.Contains("second hello", Assert.Single(facts.Notes).Text, StringComparison.Ordinal);
        Assert.Empty(server.DescribeTls().Notes);
    }

    [Fact]
    public void A_download_goes_in_records_of_16_KiB() => Assert.All(Enum.GetValues<TlsSide>(), side =>
        {
            using var workload = Create(Tls12, side, new byte[102_400]);

            var facts = workload.DescribeTls();

            Assert.Contains(
                new WireCount(TlsSide.Server, WireCount.ApplicationData, 7, 102_400 + (7 * 29)),
                facts.Wire
            );
            Assert.Null(facts.Split);
            Assert.True(facts.IsSound);
        });

    [Fact]
    public void A_certificate_for_another_name_is_refused()
    {
        Create(Tls12, TlsSide.Client).Dispose();
        var setup = Suites.Setup(Tls12);
        var misnamed = setup with { OtherPki = setup.Pki with { Server = setup.Pki.Client } };
        using var workload = new SystemTlsWorkload(misnamed, TlsSide.Client, download: null);

        Assert.Throws<AuthenticationException>(workload.Run);
    }

    // BouncyCastle computes in managed memory and the system does not, so the bytes show on whose account it is.
    [Fact]
    public void The_peer_s_work_is_untimed()
    {
        using var workload = Create(Tls12, TlsSide.Server);
        workload.Run();
        var (allBefore, untimedBefore) = (GC.GetAllocatedBytesForCurrentThread(), workload.Untimed.AllocatedBytes);

        workload.Run();

        var all = GC.GetAllocatedBytesForCurrentThread() - allBefore;
        Assert.InRange(workload.Untimed.AllocatedBytes - untimedBefore, 0.9 * all, all - 1);
    }

    [Fact]
    public void A_workload_that_never_ran_is_not_confirmed()
    {
        using var workload = Create(Tls12, TlsSide.Client);

        Assert.Throws<WrongAnswerException>(workload.VerifyLastResult);
    }

    private static SystemTlsWorkload Create(string id, TlsSide side, byte[]? download = null)
    {
        var reason = new SystemTlsImplementation(Suites.Setup(id)).GetUnavailableReason();
        Assert.SkipWhen(reason is not null, reason ?? "");
        return new SystemTlsWorkload(Suites.Setup(id), side, download);
    }
}
