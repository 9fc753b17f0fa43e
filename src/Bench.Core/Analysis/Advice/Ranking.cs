using Bench.Core.Analysis.Models.Costs;

namespace Bench.Core.Analysis.Advice;

/// <summary>
/// The ways to do each half of a session, in one unit and cheapest first, each from the provider that does it most
/// cheaply.
/// </summary>
internal sealed class Ranking
{
    public Ranking(CostTable prices, Session session, Unit unit)
    {
        var parts = new SessionParts(prices, session);
        var (publicKey, messages) = (parts.PublicKey().ToList(), parts.Messages().ToList());
        (Session, Unit, PublicKey, Messages) = (
            session,
            unit,
            Priced(publicKey, unit, session),
            Priced(messages, unit, session)
        );
        Candidates = [.. publicKey.Concat(messages).Where(part => part.SecurityBits >= session.SecurityBits)];
    }

    public Session Session { get; }

    public Unit Unit { get; }

    /// <summary>At any security level.</summary>
    public IReadOnlyList<PricedPart> PublicKey { get; }

    public IReadOnlyList<PricedPart> Messages { get; }

    /// <summary>All that are secure enough, whether or not their cost is known.</summary>
    public IReadOnlyList<Part> Candidates { get; }

    public Choice? Best => Choices(1, Session.SecurityBits).FirstOrDefault();

    public static List<PricedPart> Priced(IEnumerable<Part> parts, Unit unit, Session session) =>
        [
            .. parts
                .Select(part => part.Price(unit, session.Radio) is { } cost ? new PricedPart(part, cost) : null)
                .OfType<PricedPart>()
                .OrderBy(priced => priced.Cost.Value)
                .DistinctBy(priced => (priced.Part.Name, priced.Part.SecurityBits)),
        ];

    public static IEnumerable<PricedPart> AtLeast(IEnumerable<PricedPart> parts, int bits) =>
        parts.Where(priced => priced.Part.SecurityBits >= bits).DistinctBy(priced => priced.Part.Name);

    public IEnumerable<Choice> Choices(int count, int leastBits) =>
        (
            from publicKey in AtLeast(PublicKey, leastBits).Take(count)
            from messages in AtLeast(Messages, leastBits).Take(count)
            orderby publicKey.Cost.Value + messages.Cost.Value
            select new Choice(publicKey, messages)
        ).Take(count);

    /// <summary>The choices that nothing beats in both cost and security, weakest first.</summary>
    public IReadOnlyList<Choice> Frontier() =>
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
}
