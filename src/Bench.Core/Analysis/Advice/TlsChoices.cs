using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Tls;

namespace Bench.Core.Analysis.Advice;

/// <summary>
/// Sessions that begin with a measured TLS handshake, which includes the certificates, key derivation and framing that
/// a sum of operations leaves out. The suite fixes the cipher, and the cipher comes from the same library.
/// </summary>
internal static class TlsChoices
{
    private const string Mutual = "auth=mutual";

    /// <summary>Cheapest first, each suite from the library that does it most cheaply.</summary>
    public static List<SuiteChoice> Of(CostTable costTable, Session session, CostUnit unit) =>
        [
            .. costTable
                .Implementations.Where(stack => stack.Facts.Family == Family.Tls && session.Admits(stack))
                .Where(stack => stack.Variant == (session.ClientAuth ? Mutual : ""))
                .Select(stack => Choice(costTable, session, stack, unit))
                .OfType<SuiteChoice>()
                .OrderBy(choice => choice.Cost.Value)
                .DistinctBy(choice => choice.PublicKey.Part.Name),
        ];

    public static string Command(CostTable costTable, Session session) =>
        costTable.Command(
            ["tls13-x25519-ecdsa-aes128gcm", "tls13-x25519mlkem768-ecdsa-aes128gcm", "aes-128-gcm"],
            [TlsOperation.ClientHandshake, TlsOperation.ServerHandshake, "encrypt", "decrypt"],
            session.MessageBytes
        ) + (session.ClientAuth ? $" --variant default,{Mutual}" : "");

    private static SuiteChoice? Choice(CostTable costTable, Session session, ImplementationCosts stack, CostUnit unit)
    {
        var side = session.Role == Role.Client ? TlsSide.Client : TlsSide.Server;
        var handshake = side == TlsSide.Client ? TlsOperation.ClientHandshake : TlsOperation.ServerHandshake;
        var cipherId = TlsSuites.All.FirstOrDefault(suite => suite.Id == stack.Algorithm)?.AeadId;
        var cipher = costTable.Implementations.FirstOrDefault(candidate =>
            candidate.Id == new ImplementationId(cipherId ?? "", "", stack.Provider)
        );
        if (session.Messages > 0 && cipher is null)
        {
            // A measured session is a handshake and one download, which stands in for the messages.
            var bytes = session.Messages * session.MessageBytes;
            var whole = new OperationStep(stack, TlsOperation.Session(side), 1, bytes, Provenance.Derived);
            return Costed(Part(whole, traffic: null), SessionPart.Nothing);
        }

        var messages =
            session.Messages > 0 ? new SessionParts(costTable, session).Messages(cipher!, null) : SessionPart.Nothing;
        return Costed(Part(new OperationStep(stack, handshake, 1), HandshakeTraffic(stack.Facts.Tls, side)), messages);

        SessionPart Part(OperationStep step, Traffic? traffic) => new([(AlgorithmRole.Tls, stack)], [step], traffic);

        SuiteChoice? Costed(SessionPart first, SessionPart second) =>
            (first.CostIn(unit, session.Radio), second.CostIn(unit, session.Radio)) is ({ } opening, { } rest)
                ? new SuiteChoice(new CostedPart(first, opening), new CostedPart(second, rest))
                : null;
    }

    private static Traffic? HandshakeTraffic(TlsFacts? facts, TlsSide side)
    {
        return facts is null ? null : new Traffic(From(side), From(side.Other()));

        int From(TlsSide sender) =>
            facts.BytesFrom(sender, WireCount.Handshake) + facts.BytesFrom(sender, WireCount.ChangeCipherSpec);
    }
}
