using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Advice;

/// <summary>Every way in which a device's algorithms can do a session, as sums of operations and bytes.</summary>
internal sealed class SessionParts(CostTable prices, Session session)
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

    public IEnumerable<Part> PublicKey()
    {
        var signers = Allowed(offer => offer.Facts.Family == Family.Signature && !offer.HasSeveralSigners);
        var exchangers = Allowed(offer => offer.Facts.Family == Family.KeyExchange);
        return session.Handshake switch
        {
            Handshake.None => session.Signs + session.Verifies > 0
                ? signers.Select(signer => PublicKey(signer, null))
                : [Part.Nothing],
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
    public IEnumerable<Part> Messages()
    {
        var macs = Allowed(offer => offer.Facts.Family == Family.Mac && offer.Operations.Contains("mac"));
        return session.Messages == 0
            ? [Part.Nothing]
            : from cipher in Allowed(offer =>
                offer.Facts.Family == Family.Aead || (session.Historical && offer.IsCipher)
            )
            from mac in cipher.Facts.Family == Family.Aead ? [null] : macs.DefaultIfEmpty()
            select Messages(cipher, mac);
    }

    public Part PublicKey(ImplementationCosts signer, ImplementationCosts? exchanger)
    {
        var (signs, verifies) = Proofs;
        Step[] steps =
        [
            new(signer, "sign", signs, TranscriptBytes),
            new(signer, "verify", verifies, TranscriptBytes),
            .. exchanger is null ? [] : Exchange(exchanger).Select(operation => new Step(exchanger, operation, 1)),
            .. session.Signs > 0
                ? Step.OnWholeMessage(prices, signer, "sign", session.Signs, session.MessageBytes)
                : [],
            .. session.Verifies > 0
                ? Step.OnWholeMessage(prices, signer, "verify", session.Verifies, session.MessageBytes)
                : [],
        ];
        return new Part(
            exchanger is null ? [(Slot.Signature, signer)] : [(Slot.Signature, signer), (Slot.KeyExchange, exchanger)],
            Array.FindAll(steps, step => step.Count > 0),
            PublicKeyTraffic(signer, exchanger)
        );
    }

    public Part Messages(ImplementationCosts cipher, ImplementationCosts? mac)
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
        Step[] steps =
        [
            new(cipher, "encrypt", sent, session.MessageBytes),
            new(cipher, "decrypt", received, session.MessageBytes),
            .. mac is null ? [] : new Step[] { new(mac, "mac", session.Messages, session.MessageBytes) },
            .. new[] { cipher, mac }
                .OfType<ImplementationCosts>()
                .Where(HasKeySetup)
                .Select(offer => new Step(offer, "key-setup", session.Direction == Direction.Both ? 2 : 1)),
        ];
        var each =
            session.MessageBytes
            + (mac is null ? cipher.Bytes("tag") ?? (cipher.Facts.Family == Family.Aead ? 16 : 0) : mac.Bytes("tag"));
        return new Part(
            mac is null ? [(Slot.Cipher, cipher)] : [(Slot.Cipher, cipher), (Slot.Mac, mac)],
            Array.FindAll(steps, step => step.Count > 0),
            each is { } bytes ? new Traffic(sent * bytes, received * bytes) : null
        );
    }

    /// <summary>
    /// Key setup counts where it is known in every unit that the messages are: it is too small to bar a cipher for.
    /// </summary>
    public static bool HasKeySetup(ImplementationCosts offer) =>
        offer.Curves.Keys.All(key => offer.Curve("key-setup", key.Unit) is not null);

    private static bool IsKem(ImplementationCosts offer) =>
        (offer.Facts.Family == Family.KeyExchange && offer.Bytes("ciphertext") is not null)
        || offer.Operations.Any(operation => operation is "encapsulate" or "decapsulate");

    private static bool SharesCertificate(ImplementationCosts signer, ImplementationCosts exchanger) =>
        signer.Signature.TransportsKeys
            ? ReferenceEquals(signer, exchanger)
            : exchanger.Facts.Family == Family.KeyExchange && exchanger.Algorithm == signer.Signature.KeyExchangeId;

    // Variants are experiments, so they take part only where an algorithm has nothing else.
    private List<ImplementationCosts> Allowed(Func<ImplementationCosts, bool> isWanted) =>
        [
            .. prices
                .Offers.Where(offer => isWanted(offer) && (session.Historical || !offer.IsBroken))
                .GroupBy(offer => offer.Algorithm)
                .SelectMany(offers =>
                    offers.Any(offer => offer.Variant.Length == 0)
                        ? offers.Where(offer => offer.Variant.Length == 0)
                        : offers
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
