using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Schemes;
using Bench.Core.Tls.Replaying;

namespace Bench.Core.Tls;

/// <summary>One suite and variant on BouncyCastle's TLS stack.</summary>
internal sealed class TlsImplementation(TlsConfiguration setup)
    : Implementation(Primitives.Provider.BouncyCastle, setup.Variant)
{
    /// <summary>A recording holds the whole download, and the split by kind of work holds it again.</summary>
    public const int MaxDownloadBytes = 64 << 20;

    private const int MaxRecordings = 4;
    private const int RecordedBytes = 2 << 20;

    public TlsConfiguration Configuration => setup;

    public override IReadOnlyList<Operation> Operations => TlsOperation.All;

    public override string? Remark =>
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

    public override void CheckKnownAnswer(Vector vector) => TlsKnownAnswerTest.Check(setup, vector);

    public override Workload CreateWorkload(Operation operation, int size)
    {
        if (size > MaxDownloadBytes)
        {
            throw new BadInputException(
                $"A TLS download is limited to {ByteSize.Format(MaxDownloadBytes)}. Use a smaller --size: the "
                    + "cost per byte is level well before that."
            );
        }

        var download = operation.TakesSize ? SampleData.Inputs(1, size)[0] : null;
        var count = Math.Clamp(RecordedBytes / Math.Max(size, 1), 1, MaxRecordings);
        return new TlsWorkload(
            TlsOperation.SideOf(operation.Name),
            [.. Enumerable.Range(0, count).Select(seed => ConnectionRecording.Create(setup, seed, download))]
        );
    }
}
