using Bench.App.Reports.Content;
using Bench.Core.Primitives;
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

    /// <summary>False on the system's stack.</summary>
    public bool HasSplit => Facts.Split is not null;

    /// <summary>Only for a case that <see cref="HasSplit"/>.</summary>
    public TlsSplit Split => Facts.Split!;

    public bool IsSession => Result.Case.SizeBytes is not null;

    /// <summary>
    /// Equal for cases whose connections carry the same bytes. The system's two sides each talk to another stack, so
    /// theirs differ.
    /// </summary>
    public (ImplementationId, TlsSide?) ConnectionKind =>
        (Result.Case.ImplementationId, HasLivePeer ? Facts.Side : null);

    /// <summary>The provider, and the timed side where the bytes depend on it.</summary>
    public string Stack(DisplayNames names) => names.Library(Result) + (HasLivePeer ? $" as {Facts.Side.Name()}" : "");

    private bool HasLivePeer => Result.Case.Provider == Provider.System;

    /// <summary>Empty for every other family.</summary>
    public static IReadOnlyList<TlsCase> Of(FamilyResults family) =>
        [
            .. family
                .AtFewestThreads.Where(result => result.Facts.Tls is not null)
                .Select(result => new TlsCase(result, result.Facts.Tls!)),
        ];

    public static string Percent(double share) => FormattableString.Invariant($"{share * 100:0.0} %");

    /// <summary>A case that shows what this provider sends as <paramref name="sender"/>.</summary>
    public static TlsCase? Showing(TlsSide sender, IEnumerable<TlsCase> suite) =>
        suite.FirstOrDefault(one => !one.HasLivePeer || one.Facts.Side == sender);

    /// <summary>Those of the handshake stage alone, in one direction.</summary>
    public int HandshakeBytes(TlsSide sender) =>
        Facts.BytesFrom(sender, WireCount.Handshake) + Facts.BytesFrom(sender, WireCount.ChangeCipherSpec);
}
