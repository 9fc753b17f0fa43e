using Bench.App.Reports.Content;
using Bench.Core.Results;

namespace Bench.App.Reports.Tls;

/// <summary>A timed TLS case with what was saved about its connection.</summary>
internal sealed record TlsCase(CaseResult Result, TlsFacts Facts)
{
    public const string SplitMeaning = "Each part is timed by itself, and the shares are of the parts' sum.";
    public const string WireMeaning =
        "Counted from the real records, with their headers and without those of TCP/IP. "
        + "Each side that has a certificate sends one, with no chain.";
    public const string Rough = "rough";

    public TlsSplit Split => Facts.Split;

    public bool IsSession => Result.Case.SizeBytes is not null;

    /// <summary>Empty for every other family.</summary>
    public static IReadOnlyList<TlsCase> Of(FamilyResults family) =>
        [
            .. family
                .AtFewestThreads.Where(result => result.Facts.Tls is not null)
                .Select(result => new TlsCase(result, result.Facts.Tls!)),
        ];

    public static string Percent(double share) => FormattableString.Invariant($"{share * 100:0.0} %");

    /// <summary>Those of the handshake stage alone, in one direction.</summary>
    public int HandshakeBytes(TlsSide sender) =>
        Facts.BytesFrom(sender, WireCount.Handshake) + Facts.BytesFrom(sender, WireCount.ChangeCipherSpec);
}
