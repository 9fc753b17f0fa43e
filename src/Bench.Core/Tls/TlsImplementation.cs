using Bench.Core.Abstractions;
using Bench.Core.Tls.Replaying;

namespace Bench.Core.Tls;

/// <summary>One suite and variant on BouncyCastle's TLS stack.</summary>
internal sealed class TlsImplementation(TlsConfiguration setup)
    : Implementation(Primitives.Provider.BouncyCastle, setup.Variant)
{
    private const int MaxRecordings = 4;
    private const int RecordedBytes = 2 << 20;

    public TlsConfiguration Configuration => setup;

    public override IReadOnlyList<Operation> Operations => TlsOperation.All;

    public override string? Remark =>
        string.Join(' ', new[] { setup.Suite.Remark, TransportRemark, StackRemark }.OfType<string>())
            is { Length: > 0 } remark
            ? remark
            : null;

    private string? TransportRemark =>
        setup.UsesLoopback
            ? "Each operation makes a TCP connection on loopback. The socket calls of both ends are included, and "
                + "no network card or radio."
            : null;

    private string? StackRemark =>
        setup switch
        {
            { UsesPsk: true } =>
                "BouncyCastle cannot resume TLS 1.3 from a ticket. This is an external pre-shared key with a "
                    + "fresh key exchange, so no ticket is sent or opened.",
            { ResumesSession: true } => null,
            { TestsModulus: true } =>
                "As shipped, BouncyCastle tests that each RSA modulus it reads is composite. That test is "
                    + "included here.",
            { Suite.Keys.IsRsa: true } =>
                "BouncyCastle's primality test of RSA public keys is turned off; the variant modulus-test=on keeps it.",
            _ => null,
        };

    public override string? GetUnavailableReason() => setup.UsesLoopback ? LoopbackLink.GetUnavailableReason() : null;

    public override void CheckKnownAnswer(Vector vector) => TlsKnownAnswerTest.Check(setup, vector);

    public override Workload CreateWorkload(Operation operation, int size)
    {
        var download = TlsOperation.Download(operation, size);
        var count = Math.Clamp(RecordedBytes / Math.Max(size, 1), 1, MaxRecordings);
        var recordings = Enumerable.Range(0, count).Select(seed => ConnectionRecording.Create(setup, seed, download));
        var side = TlsOperation.SideOf(operation.Name);
        return new TlsWorkload(side, [.. recordings], setup.UsesLoopback ? new LoopbackLink(side) : null);
    }
}
