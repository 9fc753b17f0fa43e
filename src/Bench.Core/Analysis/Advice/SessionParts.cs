using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Advice;

/// <summary>Every way in which a device's algorithms can do a session, as sums of operations and bytes.</summary>
internal sealed class SessionParts(CostTable costTable, Session session)
{
    // What a handshake signs is about as long as this.
    private const double TranscriptBytes = 64;

    private bool IsClient => session.Role == Role.Client;

    /// <summary>
    /// A peer proves itself with a certificate and a signature: two checks. A static server only shows its certificate.
    /// </summary>
    private (int Signs, int Verifies) Proofs =>
        (session.Handshake, IsClient) switch
        {
            (Handshake.None, _) => (0, 0),
            (var kind, true) => (session.ClientAuth ? 1 : 0, kind == Handshake.Static ? 1 : 2),
            (var kind, false) => (kind == Handshake.Static ? 0 : 1, session.ClientAuth ? 2 : 0),
        };

    public IEnumerable<SessionPart> PublicKey()
    {
        var signers = Allowed(candidate => candidate.Facts.Family == Family.Signature && !candidate.HasSeveralSigners);
        var exchangers = Allowed(candidate =>
            candidate.Facts.Family == Family.KeyExchange && !candidate.Signature.TransportsKeys
        );
        return session.Handshake switch
        {
            Handshake.None => session.Signs + session.Verifies > 0
                ? signers.Select(signer => PublicKey(signer, null))
                : [SessionPart.Nothing],
            Handshake.Static => from signer in signers
            from exchanger in exchangers.Append(signer)
            where SharesCertificate(signer, exchanger)
            select PublicKey(signer, exchanger),
            _ => from signer in signers from exchanger in exchangers select PublicKey(signer, exchanger),
        };
    }

    /// <summary>
    /// A cipher without authentication is a historical choice, and is charged for a MAC where the device has one.
    /// </summary>
    public IEnumerable<SessionPart> Messages()
    {
        var macs = Allowed(candidate => candidate.Facts.Family == Family.Mac && candidate.Operations.Contains("mac"));
        return session.Messages == 0
            ? [SessionPart.Nothing]
            : from cipher in Allowed(candidate =>
                candidate.Facts.Family == Family.Aead || (session.Historical && candidate.IsCipher)
            )
            from mac in cipher.Facts.Family == Family.Aead ? [null] : macs.DefaultIfEmpty()
            select Messages(cipher, mac);
    }

    public SessionPart PublicKey(ImplementationCosts signer, ImplementationCosts? exchanger)
    {
        var (signs, verifies) = Proofs;
        OperationStep[] steps =
        [
            new(signer, "sign", signs, TranscriptBytes),
            new(costTable.ForNewPeer(signer, "verify"), "verify", verifies, TranscriptBytes),
            .. exchanger is null
                ? []
                : Exchange(exchanger)
                    .Select(operation => new OperationStep(costTable.ForNewPeer(exchanger, operation), operation, 1)),
            .. session.Signs > 0
                ? OperationStep.OnWholeMessage(costTable, signer, "sign", session.Signs, session.MessageBytes)
                : [],
            .. session.Verifies > 0
                ? OperationStep.OnWholeMessage(costTable, signer, "verify", session.Verifies, session.MessageBytes)
                : [],
        ];
        return new SessionPart(
            exchanger is null
                ? [(AlgorithmRole.Signature, signer)]
                : [(AlgorithmRole.Signature, signer), (AlgorithmRole.KeyExchange, exchanger)],
            Array.FindAll(steps, step => step.Count > 0),
            PublicKeyTraffic(signer, exchanger)
        );
    }

    public SessionPart Messages(ImplementationCosts cipher, ImplementationCosts? mac)
    {
        var sent =
            session.Messages
            * session.Direction switch
            {
                Direction.Send => 1,
                Direction.Receive => 0,
                _ => 0.5,
            };
        var received = session.Messages - sent;
        OperationStep[] steps =
        [
            new(cipher, "encrypt", sent, session.MessageBytes),
            new(cipher, "decrypt", received, session.MessageBytes),
            .. mac is null ? [] : new OperationStep[] { new(mac, "mac", session.Messages, session.MessageBytes) },
            .. new[] { cipher, mac }
                .OfType<ImplementationCosts>()
                .Where(HasKeySetup)
                .Select(candidate => new OperationStep(
                    candidate,
                    "key-setup",
                    session.Direction == Direction.Both ? 2 : 1
                )),
        ];
        var each =
            session.MessageBytes
            + (mac is null ? cipher.Bytes("tag") ?? (cipher.Facts.Family == Family.Aead ? 16 : 0) : mac.Bytes("tag"));
        return new SessionPart(
            mac is null ? [(AlgorithmRole.Cipher, cipher)] : [(AlgorithmRole.Cipher, cipher), (AlgorithmRole.Mac, mac)],
            Array.FindAll(steps, step => step.Count > 0),
            each is { } bytes ? new Traffic(sent * bytes, received * bytes) : null
        );
    }

    /// <summary>
    /// Key setup counts where it is known in every unit that the messages are: it is too small to bar a cipher for.
    /// </summary>
    public static bool HasKeySetup(ImplementationCosts candidate) =>
        candidate.Curves.Keys.All(key => candidate.Curve("key-setup", key.Unit) is not null);

    private static bool IsKem(ImplementationCosts candidate) =>
        (candidate.Facts.Family == Family.KeyExchange && candidate.Bytes("ciphertext") is not null)
        || candidate.Operations.Any(operation => operation is "encapsulate" or "decapsulate");

    private static bool SharesCertificate(ImplementationCosts signer, ImplementationCosts exchanger) =>
        signer.Signature.TransportsKeys
            ? ReferenceEquals(signer, exchanger)
            : exchanger.Facts.Family == Family.KeyExchange && exchanger.Algorithm == signer.Signature.KeyExchangeId;

    // Variants are experiments, so they take part only where an algorithm has nothing else.
    private List<ImplementationCosts> Allowed(Func<ImplementationCosts, bool> isWanted) =>
        [
            .. costTable
                .Implementations.Where(candidate =>
                    isWanted(candidate) && session.Admits(candidate) && !CallPatterns.IsNamedIn(candidate.Variant)
                )
                .GroupBy(candidate => candidate.Algorithm)
                .SelectMany(candidates =>
                    candidates.Any(candidate => candidate.Variant.Length == 0)
                        ? candidates.Where(candidate => candidate.Variant.Length == 0)
                        : candidates
                ),
        ];

    private string[] Exchange(ImplementationCosts exchanger)
    {
        if (exchanger.Signature.TransportsKeys)
        {
            return [IsClient ? "encrypt" : "decrypt"];
        }

        if (IsKem(exchanger))
        {
            return IsClient ? ["keygen", "decapsulate"] : ["encapsulate"];
        }

        return session.Handshake == Handshake.Static ? ["agree"] : ["keygen", "agree"];
    }

    // Keys and signatures only: a real protocol's framing is the same whichever algorithms it carries.
    private Traffic? PublicKeyTraffic(ImplementationCosts signer, ImplementationCosts? exchanger)
    {
        double? signature = signer.Bytes("signature"),
            fromClient = 0,
            fromServer = 0;
        if (exchanger is not null)
        {
            var certificate = signer.Bytes("public-key") + signature;
            fromClient = exchanger.Bytes("public-key") + (session.ClientAuth ? certificate + signature : 0);
            fromServer =
                certificate
                + (
                    session.Handshake == Handshake.Static
                        ? 0
                        : signature + exchanger.Bytes(IsKem(exchanger) ? "ciphertext" : "public-key")
                );
        }

        var sent = (IsClient ? fromClient : fromServer) + (session.Signs * signature);
        var received = (IsClient ? fromServer : fromClient) + (session.Verifies * signature);
        return sent is null || received is null ? null : new Traffic(sent.Value, received.Value);
    }
}
