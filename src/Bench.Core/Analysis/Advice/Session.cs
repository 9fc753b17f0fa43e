using System.Text.Json.Serialization;
using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;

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

    /// <summary>A whole TLS handshake as the run measured it, in place of a sum of operations.</summary>
    Tls,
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

    public int SecurityBits { get; init; } = 128;

    /// <summary>The user named the level, so nothing weaker is ranked in its place.</summary>
    [JsonIgnore]
    public bool RequiresSecurityBits { get; init; }

    /// <summary>Set only where a run has no complete choice without something deprecated.</summary>
    [JsonIgnore]
    public bool AllowsDeprecated { get; init; }

    public bool PostQuantum { get; init; }

    /// <summary>The time from one message to the next; null where it is not known.</summary>
    public double? EverySeconds { get; init; }

    /// <summary>Broken algorithms, ECB and modes without authentication take part.</summary>
    public bool Historical { get; init; }

    public Radio? Radio { get; init; }

    /// <summary>The pause between messages is nearer to the measured rest than to a hot loop.</summary>
    [JsonIgnore]
    public bool RestsBetweenMessages => EverySeconds >= CallPatterns.RestSeconds / 10;

    /// <summary>Whether it may take part, whatever its strength.</summary>
    public bool Admits(ImplementationCosts candidate)
    {
        var isSound =
            candidate.Provider != Provider.Builtin
            && (candidate.Mark is null || (AllowsDeprecated && candidate.Mark.Word == SecurityMark.Deprecated));
        var isPublicKey = candidate.Facts.Family is Family.Signature or Family.KeyExchange or Family.Tls;
        return (Historical || isSound)
            && (!PostQuantum || !isPublicKey || candidate.Facts.Security.QuantumSafe == true);
    }
}
