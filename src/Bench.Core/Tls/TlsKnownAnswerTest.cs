using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Schemes;
using Bench.Core.Tls.Peers;
using Bench.Core.Tls.Replaying;
using Org.BouncyCastle.Tls;

namespace Bench.Core.Tls;

/// <summary>
/// What a suite must do before it is timed: carry data, agree with another stack, and refuse tampering and impostors.
/// </summary>
internal static class TlsKnownAnswerTest
{
    public static void Check(TlsConfiguration setup, Vector vector)
    {
        RequireDownload(vector);
        if (vector.Has("client"))
        {
            WrongAnswerException.ThrowIfDifferent(
                "the data from the recorded client",
                vector.Output,
                Receive(setup.Suite, vector.GetBytes("client"))
            );
        }

        var recording = ConnectionRecording.Create(setup, seed: 0, vector.Input);
        WrongAnswerException.ThrowIfDifferent("the downloaded data", vector.Output, Replay(recording, TlsSide.Client));
        Replay(recording, TlsSide.Server);

        CheckRejectsTampering(recording, TlsSide.Client, WireCount.ApplicationData, "data record");
        CheckRejectsTampering(recording, TlsSide.Client, WireCount.Handshake, "Finished message");
        CheckRejectsTampering(recording, TlsSide.Server, WireCount.Handshake, "Finished message");
        if (!setup.IsAbbreviated)
        {
            CheckRejectsFalseIdentities(setup);
        }
    }

    public static void RequireDownload(Vector vector)
    {
        if (vector.Input.Length == 0)
        {
            throw new BadInputException("A TLS vector's \"input\" is empty. Give it at least one byte to download.");
        }
    }

    /// <summary>The setup with a false server or, where the client shows a certificate, a false client.</summary>
    public static IEnumerable<(TlsConfiguration Setup, string Fault)> Impostors(TlsConfiguration setup)
    {
        var pki = setup.Pki;
        var own = setup.IsMutual ? pki.Client : pki.Server;
        return
        [
            (With(own with { Certificate = pki.Forged(own) }), "a certificate that the authority did not sign"),
            (
                With(own with { PrivateKey = pki.Authority.PrivateKey }),
                "a peer that does not hold its certificate's key"
            ),
        ];

        TlsConfiguration With(CertificateIdentity impostor) =>
            setup with
            {
                OtherPki = setup.IsMutual ? pki with { Client = impostor } : pki with { Server = impostor },
            };
    }

    /// <summary>The server that a vector's <c>client</c> bytes were sent to.</summary>
    public static TlsEndpoint SeededServer(TlsConfiguration setup) =>
        new(setup, TlsSide.Server, new PeerCrypto(setup, DeterministicEntropy.For(TlsSide.Server, seed: 0)));

    // The other stack's Finished message covers all that our server sent, so it checks both directions.
    private static byte[] Receive(TlsSuite suite, byte[] fromClient)
    {
        var server = SeededServer(new TlsConfiguration(suite));
        server.Protocol.OfferInput(fromClient);
        server.ConfirmHandshake();
        return server.TakeData();
    }

    private static byte[] Replay(ConnectionRecording recording, TlsSide side)
    {
        using var link = recording.Configuration.UsesLoopback ? new LoopbackLink(side) : null;
        return new ConnectionReplay(recording, side) { Link = link }.RunAndCompare();
    }

    private static void CheckRejectsTampering(
        ConnectionRecording recording,
        TlsSide side,
        string recordType,
        string what
    )
    {
        var target = recording.Records.Last(record => record.Sender != side && record.Type == recordType);
        var tampered = target with { Bytes = KnownAnswerSteps.Tamper(target.Bytes, ^1) };
        var records = recording.Records.Select(record => ReferenceEquals(record, target) ? tampered : record);
        var replay = new ConnectionReplay(recording with { Records = [.. records] }, side);
        ExpectFatalAlert(replay.Run, $"the {side.Name()} accepted a tampered {what}");
    }

    private static void CheckRejectsFalseIdentities(TlsConfiguration setup)
    {
        foreach (var (withImpostor, fault) in Impostors(setup))
        {
            ExpectFatalAlert(
                () => ConnectionRecording.Create(withImpostor, seed: 0, download: null),
                $"the handshake completed with {fault}"
            );
        }
    }

    private static void ExpectFatalAlert(Action attempt, string otherwise)
    {
        try
        {
            attempt();
        }
        catch (TlsFatalAlert alert) when (alert.AlertDescription != AlertDescription.internal_error)
        {
            return;
        }

        throw new WrongAnswerException(otherwise);
    }
}
