using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Tls;
using Bench.Core.Tls.Attribution;
using Bench.Core.Tls.Peers;
using Bench.Core.Tls.Replaying;
using Bench.Core.Verification;
using Org.BouncyCastle.Tls;
using Org.BouncyCastle.X509;

namespace Bench.Core.Tests.Tls;

public sealed class ReplayTests
{
    private const string Modern = "tls13-x25519-ecdsa-aes128gcm";

    public static TheoryData<string, string> Setups =>
        [.. Suites.Setups.Where(setup => !setup.UsesLoopback).Select(setup => (setup.Suite.Id, setup.Variant))];

    [Theory]
    [MemberData(nameof(Setups))]
    public void Each_side_completes_with_any_kind_of_work_played_back(string id, string variant)
    {
        var recording = ConnectionRecording.Create(
            Suites.Setup(id, variant),
            seed: 1,
            new byte[TlsEndpoint.MaxRecordBytes + 1]
        );

        Assert.All(Enum.GetValues<TlsSide>(), side =>
        {
            var tape = new RecordedCryptoResults(recording, side);
            foreach (var replay in Enum.GetValues<CryptoWorkKind>().Select(tape.CreateReplay))
            {
                replay.Run();
                replay.Confirm();
            }
        });
    }

    [Fact]
    public void A_replay_checks_the_certificate_every_time()
    {
        var recording = ConnectionRecording.Create(Suites.Setup(Modern), seed: 0, download: null);
        var checks = 0;
        var replay = new ConnectionReplay(recording, TlsSide.Client, () =>
            new WatchedCrypto(recording.Configuration, recording.Client.Entropy, () => checks++)
        );

        replay.Run();
        replay.RunAndCompare();

        Assert.Equal(2, checks);
    }

    [Fact]
    public void A_replay_with_other_randomness_fails_because_the_side_really_works_out_its_keys()
    {
        var recording = ConnectionRecording.Create(Suites.Setup("tls12-p256-ecdsa-aes128gcm"), seed: 0, download: null);
        var other = recording with { Server = recording.Server with { Entropy = DeterministicEntropy.For("other") } };

        Assert.Throws<TlsFatalAlert>(new ConnectionReplay(other, TlsSide.Server).Run);
    }

    [Theory]
    [InlineData(WireCount.Handshake)]
    [InlineData(WireCount.Alert)]
    public void A_replay_that_stops_short_is_not_confirmed(string lastType)
    {
        var recording = ConnectionRecording.Create(
            Suites.Setup(Modern),
            seed: 0,
            lastType == WireCount.Alert ? new byte[10] : null
        );
        var last = recording.Records.Last(record => record.Sender == TlsSide.Server);
        var replay = new ConnectionReplay(
            recording with
            {
                Records = [.. recording.Records.Where(record => record != last)],
            },
            TlsSide.Client
        );

        replay.Run();

        Assert.Equal(lastType, last.Type);
        Assert.Throws<WrongAnswerException>(replay.Confirm);
    }

    [Fact]
    public void A_certificate_for_another_name_is_refused()
    {
        var setup = Suites.Setup(Modern);

        var alert = Assert.Throws<TlsFatalAlert>(() =>
            ConnectionRecording.Create(
                setup with
                {
                    OtherPki = setup.Pki with { Server = setup.Pki.Client },
                },
                seed: 0,
                download: null
            )
        );

        Assert.Equal(AlertDescription.bad_certificate, alert.AlertDescription);
    }

    [Fact]
    public void The_known_answer_test_fails_a_server_that_says_other_than_what_OpenSSL_heard()
    {
        var vector = KnownAnswers.For("tls12-p256-rsa2048-aes128gcm").Single();

        Assert.Null(KnownAnswerTest.GetFailureReason(new TlsImplementation(Suites.Setup(vector.Algorithm)), vector));
        Assert.NotNull(
            KnownAnswerTest.GetFailureReason(
                new TlsImplementation(
                    new TlsConfiguration(
                        Suites.Setup(vector.Algorithm).Suite with
                        {
                            Keys = CertificateKeyType.Rsa1024,
                        }
                    )
                ),
                vector
            )
        );
    }

    // A record's header is 5 bytes. TLS 1.3 adds a type and a tag of 16; TLS 1.2 a nonce of 8 and the tag; CBC a MAC of
    // 20 and padding.
    // Before TLS 1.1 the first byte of each write travels in a record of its own.
    [Theory]
    [InlineData(Modern, 7, 102_400 + (7 * 22), 24)]
    [InlineData("tls12-p256-ecdsa-aes128gcm", 7, 102_400 + (7 * 29), 31)]
    [InlineData("tls10-rsa1024-3des", 14, 102_400 + (7 * (29 + 29)), 29)]
    public void The_counted_bytes_are_those_of_the_record_formats(string id, int records, int bytes, int alertBytes)
    {
        var wire = ConnectionRecording.Create(Suites.Setup(id), seed: 0, new byte[102_400]).CountRecords();

        Assert.Equal(
            new WireCount(TlsSide.Server, WireCount.ApplicationData, records, bytes),
            wire.Single(count => count.RecordType == WireCount.ApplicationData)
        );
        Assert.Equal(
            [alertBytes, alertBytes],
            wire.Where(count => count.RecordType == WireCount.Alert).Select(count => count.Bytes)
        );
        Assert.Equal(
            [6, 6],
            wire.Where(count => count.RecordType == WireCount.ChangeCipherSpec).Select(count => count.Bytes)
        );
    }

    [Fact]
    public void The_hybrid_adds_an_ML_KEM_key_one_way_and_a_ciphertext_the_other()
    {
        static int Bytes(string id, TlsSide sender) =>
            ConnectionRecording
                .Create(Suites.Setup(id, "psk=external"), seed: 0, download: null)
                .CountRecords()
                .Where(count => count.Sender == sender)
                .Sum(count => count.Bytes);

        Assert.Equal(
            [1184, 1088],
            Enum.GetValues<TlsSide>()
                .Select(side => Bytes("tls13-x25519mlkem768-ecdsa-aes128gcm", side) - Bytes(Modern, side))
        );
    }

    [Fact]
    public void A_download_over_the_limit_is_refused_at_once()
    {
        var (_, implementation, operation) = Catalogue.Builtin.Resolve(
            new BenchCase(Modern, "", TlsOperation.ClientSession, "bc", 1)
        );

        Assert.Contains(
            "64 MiB",
            Assert
                .Throws<BadInputException>(() =>
                    implementation.CreateWorkload(operation, TlsOperation.MaxDownloadBytes + 1)
                )
                .Message,
            StringComparison.Ordinal
        );
    }

    private sealed class WatchedCrypto(TlsConfiguration setup, byte[] entropy, Action checking)
        : PeerCrypto(setup, entropy)
    {
        protected override bool IsSignedByAuthority(X509Certificate certificate)
        {
            checking();
            return base.IsSignedByAuthority(certificate);
        }
    }
}
