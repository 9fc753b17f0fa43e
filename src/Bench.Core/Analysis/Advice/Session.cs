using Bench.Core.Analysis.Models;

namespace Bench.Core.Analysis.Advice;

internal enum Role
{
    Client,
    Server,
}

internal enum Handshake
{
    /// <summary>Fresh keys, signed by the server, as in TLS 1.3.</summary>
    Ephemeral,

    /// <summary>The certificate's own key carries or agrees the secret, as in SSL. It has no forward secrecy.</summary>
    Static,

    /// <summary>The key is shared beforehand.</summary>
    None,
}

internal enum Direction
{
    /// <summary>Half of the messages go each way.</summary>
    Both,
    Send,
    Receive,
}

/// <summary>The work of one session, as one of its two ends does it. The defaults are the typical session.</summary>
internal sealed record Session
{
    public double MessageBytes { get; init; } = 1024;

    public double Messages { get; init; } = 100;

    public Direction Direction { get; init; }

    /// <summary>Signatures on whole messages, besides the handshake's.</summary>
    public double Signs { get; init; }

    public double Verifies { get; init; }

    public Role Role { get; init; }

    public bool ClientAuth { get; init; }

    public Handshake Handshake { get; init; }

    public int SecurityBits { get; init; } = 112;

    /// <summary>Broken algorithms, ECB and modes without authentication take part.</summary>
    public bool Historical { get; init; }

    public Radio? Radio { get; init; }
}
