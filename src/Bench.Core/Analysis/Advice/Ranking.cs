using Bench.Core.Analysis.Models.Costs;

namespace Bench.Core.Analysis.Advice;

/// <summary>
/// The ways to do each half of a session, in one unit and cheapest first, each from the provider that does it most
/// cheaply.
/// </summary>
internal sealed class Ranking
{
    // A TLS suite ties its two halves together, so those choices are listed whole.
    private readonly List<SuiteChoice>? tlsChoices;

    public Ranking(CostTable costTable, Session session, CostUnit unit)
    {
        (Costs, Session, Unit) = (costTable, session, unit);
        if (session.Handshake == Handshake.Tls)
        {
            tlsChoices = TlsChoices.Of(costTable, session, unit);
            PublicKey = tlsChoices.ConvertAll(choice => choice.PublicKey);
            Messages = tlsChoices.ConvertAll(choice => choice.Messages);
            Candidates = [];
            return;
        }

        var parts = new SessionParts(costTable, session);
        var (publicKey, messages) = (parts.PublicKey().ToList(), parts.Messages().ToList());
        PublicKey = WithCosts(publicKey, unit, session);
        Messages = WithCosts(messages, unit, session);
        Candidates = [.. publicKey.Concat(messages).Where(part => part.SecurityBits >= session.SecurityBits)];
    }

    public CostTable Costs { get; }

    public Session Session { get; }

    public CostUnit Unit { get; }

    /// <summary>At any security level.</summary>
    public IReadOnlyList<CostedPart> PublicKey { get; }

    public IReadOnlyList<CostedPart> Messages { get; }

    /// <summary>All that are secure enough, whether or not their cost is known.</summary>
    public IReadOnlyList<SessionPart> Candidates { get; }

    public SuiteChoice? Best => Choices(1, Session.SecurityBits).FirstOrDefault();

    public SuiteChoice? Dearest => First(priced => -priced.Cost.Value);

    /// <summary>Nothing unsafe, then quantum-safe, then the most bits, and then the cheapest.</summary>
    public SuiteChoice? Safest =>
        First(priced => (priced.Part.Unsafe.Count > 0, !priced.Part.IsQuantumSafe, -priced.Part.SecurityBits));

    public SuiteChoice? CheapestQuantumSafe =>
        First(priced => !priced.Part.IsQuantumSafe) is { PublicKey.Part.IsQuantumSafe: true } choice ? choice : null;

    public static List<CostedPart> WithCosts(IEnumerable<SessionPart> parts, CostUnit unit, Session session) =>
        [
            .. parts
                .Select(part => part.CostIn(unit, session.Radio) is { } cost ? new CostedPart(part, cost) : null)
                .OfType<CostedPart>()
                .OrderBy(priced => priced.Cost.Value)
                .DistinctBy(priced => (priced.Part.Name, priced.Part.SecurityBits)),
        ];

    public static IEnumerable<CostedPart> AtLeast(IEnumerable<CostedPart> parts, int bits) =>
        parts.Where(priced => priced.Part.SecurityBits >= bits).DistinctBy(priced => priced.Part.Name);

    public IEnumerable<SuiteChoice> Choices(int count, int minBits) =>
        tlsChoices?.Where(choice => choice.SecurityBits >= minBits).Take(count)
        ?? (
            from publicKey in AtLeast(PublicKey, minBits).Take(count)
            from messages in AtLeast(Messages, minBits).Take(count)
            orderby publicKey.Cost.Value + messages.Cost.Value
            select new SuiteChoice(publicKey, messages)
        ).Take(count);

    /// <summary>The choices that nothing beats in both cost and security, weakest first.</summary>
    public IReadOnlyList<SuiteChoice> ParetoFrontier() =>
        [
            .. PublicKey
                .Concat(Messages)
                .Select(priced => priced.Part.SecurityBits)
                .Where(bits => bits < int.MaxValue)
                .Distinct()
                .Order()
                .SelectMany(bits => Choices(1, bits))
                .DistinctBy(choice => choice.SecurityBits),
        ];

    // The halves are in order of cost, which a tie keeps.
    private SuiteChoice? First<TKey>(Func<CostedPart, TKey> order)
    {
        var bits = Session.SecurityBits;
        if (tlsChoices is not null)
        {
            return Choices(int.MaxValue, bits).MinBy(choice => order(choice.PublicKey));
        }

        var (publicKey, messages) = (AtLeast(PublicKey, bits).MinBy(order), AtLeast(Messages, bits).MinBy(order));
        return publicKey is null || messages is null ? null : new SuiteChoice(publicKey, messages);
    }
}
