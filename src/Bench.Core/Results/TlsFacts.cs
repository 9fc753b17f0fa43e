using System.Text.Json.Serialization;

namespace Bench.Core.Results;

internal enum TlsSide
{
    Client,
    Server,
}

internal static class TlsSides
{
    public static TlsSide Other(this TlsSide side) => side == TlsSide.Client ? TlsSide.Server : TlsSide.Client;

    public static string Name(this TlsSide side) => side == TlsSide.Client ? "client" : "server";
}

/// <summary>What one operation of a TLS case put on the wire, and where its time went.</summary>
/// <param name="Side">The side that was timed.</param>
/// <param name="Split">Null for the system's stack, whose parts cannot be timed.</param>
internal sealed record TlsFacts(TlsSide Side, IReadOnlyList<WireCount> Wire, TlsSplit? Split)
{
    /// <summary>The groups for which the client made a key share in vain; null if there were none.</summary>
    public IReadOnlyList<string>? UnusedKeyShares { get; init; }

    /// <summary>True where the server had to ask for a second hello; otherwise null.</summary>
    public bool? HelloRetry { get; init; }

    /// <summary>What the reader of this case's figures must be told.</summary>
    [JsonIgnore]
    public IEnumerable<Note> Notes => new[] { Split?.Warning, ExtraWork }.OfType<Note>();

    [JsonIgnore]
    public int Sent => BytesFrom(Side);

    [JsonIgnore]
    public int Received => BytesFrom(Side.Other());

    /// <summary>False for figures that no run can have produced.</summary>
    [JsonIgnore]
    public bool IsSound =>
        Wire.Count > 0
        && Wire.All(count => count is { Records: > 0, Bytes: > 0 })
        && Wire.Sum(count => (long)count.Bytes) <= int.MaxValue
        && Split is null or { IsSound: true };

    private Note? ExtraWork =>
        UnusedKeyShares is null
            ? null
            : new Note(
                Note.Remark,
                $"The system's client also made an unused key share for {string.Join(" and ", UnusedKeyShares)}"
                    + (HelloRetry == true ? ", and had to send a second hello" : "")
                    + ". That work is included."
            );

    public int BytesFrom(TlsSide sender, string? recordType = null) =>
        Wire.Where(count => count.Sender == sender && (recordType is null || count.RecordType == recordType))
            .Sum(count => count.Bytes);
}

/// <param name="RecordType">What the records hold, also where TLS 1.3 disguises it as application data.</param>
/// <param name="Bytes">With the records' headers, and without those of TCP and below.</param>
internal sealed record WireCount(TlsSide Sender, string RecordType, int Records, int Bytes)
{
    public const string Handshake = "handshake";
    public const string ChangeCipherSpec = "change-cipher-spec";
    public const string ApplicationData = "application-data";
    public const string Alert = "alert";

    public static IReadOnlyList<string> Types { get; } = [Handshake, ChangeCipherSpec, ApplicationData, Alert];
}

/// <summary>One side's time by stage and by kind of work. Each part is timed by itself, so the parts need not sum to the whole.</summary>
internal sealed record TlsSplit(
    double WholeNs,
    double HandshakeNs,
    double RecordNs,
    double AsymmetricNs,
    double SymmetricNs,
    double HashNs,
    double OtherNs
)
{
    public const double Tolerance = 0.05;

    [JsonIgnore]
    public bool IsSound =>
        this is { WholeNs: > 0, HandshakeNs: > 0, OtherNs: > 0 }
        && this is { RecordNs: >= 0, AsymmetricNs: >= 0, SymmetricNs: >= 0, HashNs: >= 0 }
        && double.IsFinite(WholeNs + StagesOverWhole + KindsOverWhole);

    [JsonIgnore]
    public double HandshakeShare => HandshakeNs / Stages;

    [JsonIgnore]
    public double RecordShare => RecordNs / Stages;

    [JsonIgnore]
    public double AsymmetricShare => AsymmetricNs / Kinds;

    [JsonIgnore]
    public double SymmetricShare => SymmetricNs / Kinds;

    [JsonIgnore]
    public double HashShare => HashNs / Kinds;

    [JsonIgnore]
    public double OtherShare => OtherNs / Kinds;

    [JsonIgnore]
    public double StagesOverWhole => Stages / WholeNs;

    [JsonIgnore]
    public double KindsOverWhole => Kinds / WholeNs;

    [JsonIgnore]
    public bool AddsUp => Math.Abs(StagesOverWhole - 1) <= Tolerance && Math.Abs(KindsOverWhole - 1) <= Tolerance;

    /// <summary>Null where the parts add up.</summary>
    [JsonIgnore]
    public Note? Warning =>
        AddsUp
            ? null
            : new Note(
                Note.Split,
                FormattableString.Invariant(
                    $"the stages sum to {StagesOverWhole * 100:0} % of the whole and the kinds of work to {KindsOverWhole * 100:0} %, so the shares are rough; close other programs, or raise --effort"
                )
            );

    private double Stages => HandshakeNs + RecordNs;

    private double Kinds => AsymmetricNs + SymmetricNs + HashNs + OtherNs;
}
