using Bench.Core.Analysis.Models.Costs;

namespace Bench.Core.Analysis.Advice;

/// <summary>
/// The ways to do each half of a session, in one unit and cheapest first, each from the provider that does it most
/// cheaply.
/// </summary>
internal sealed class Ranking
{
    public Ranking(CostTable costTable, Session session, CostUnit unit)
    {
        var parts = new SessionParts(costTable, session);
        var (publicKey, messages) = (parts.PublicKey().ToList(), parts.Messages().ToList());
        (Session, Unit, PublicKey, Messages) = (
            session,
            unit,
            WithCosts(publicKey, unit, session),
            WithCosts(messages, unit, session)
        );
        Candidates = [.. publicKey.Concat(messages).Where(part => part.SecurityBits >= session.SecurityBits)];
    }

    public Session Session { get; }

    public CostUnit Unit { get; }

    /// <summary>At any security level.</summary>
    public IReadOnlyList<CostedPart> PublicKey { get; }

    public IReadOnlyList<CostedPart> Messages { get; }

    /// <summary>All that are secure enough, whether or not their cost is known.</summary>
    public IReadOnlyList<SessionPart> Candidates { get; }

    public SuiteChoice? Best => Choices(1, Session.SecurityBits).FirstOrDefault();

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
        (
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
}
