using System.ComponentModel;
using System.Security.Authentication;
using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Results;
using Bench.Core.Tls.Replaying;

namespace Bench.Core.Tls.SystemStack;

/// <summary>One suite and variant on the system's TLS stack, through <c>SslStream</c>.</summary>
internal sealed class SystemTlsImplementation(TlsConfiguration setup)
    : Implementation(Primitives.Provider.System, setup.Variant)
{
    private const string Method =
        "SslStream against a live BouncyCastle peer, whose time is left out. Joules are this side's time at the "
        + "power of both peers in turn, and their interval does not cover a difference between the two. The peer "
        + "forces the suite and the group. The system chooses its key shares, signature scheme and session tickets.";

    private readonly Lazy<string?> unavailableReason = new(() =>
        TryConnection(setup, TlsSide.Client) ?? TryConnection(setup, TlsSide.Server)
    );

    public override IReadOnlyList<Operation> Operations => TlsOperation.All;

    public override string Remark => $"{setup.Suite.Remark} {Method}".TrimStart();

    public override string? GetUnavailableReason() => unavailableReason.Value;

    // No recording can fit a side that draws its own randomness, so the peer is the independent check.
    public override void CheckKnownAnswer(Vector vector)
    {
        TlsKnownAnswerTest.RequireDownload(vector);
        foreach (var side in Enum.GetValues<TlsSide>())
        {
            using var workload = new SystemTlsWorkload(setup, side, vector.Input);
            var (records, data) = workload.RunAndRecord();
            WrongAnswerException.ThrowIfDifferent("the downloaded data", vector.Output, data);
            CheckRejectsTampering(workload, records, side, WireCount.Handshake, "Finished message");
            if (side == TlsSide.Client)
            {
                CheckRejectsTampering(workload, records, side, WireCount.ApplicationData, "data record");
            }
        }

        foreach (var (withImpostor, fault) in TlsKnownAnswerTest.Impostors(setup))
        {
            var checker = setup.IsMutual ? TlsSide.Server : TlsSide.Client;
            using var workload = new SystemTlsWorkload(withImpostor, checker, download: null);
            ExpectRefusal(workload.Run, $"the handshake completed with {fault}");
        }
    }

    public override Workload CreateWorkload(Operation operation, int size) =>
        new SystemTlsWorkload(setup, TlsOperation.SideOf(operation.Name), TlsOperation.Download(operation, size));

    // What a system offers depends on its version, its libraries and its policy, so the only sure test is to try.
    private static string? TryConnection(TlsConfiguration setup, TlsSide side)
    {
        try
        {
            using var workload = new SystemTlsWorkload(setup, side, download: [0]);
            workload.RunAndRecord();
            return null;
        }
        catch (Exception refusal)
            when (IsRefusal(refusal)
                || refusal is CryptographicException or NotSupportedException or WrongAnswerException
            )
        {
            var cause = refusal.GetBaseException().Message.Trim().TrimEnd('.');
            return $"this system's TLS {side.Name()} cannot use this version, suite, group or certificate ({cause}); "
                + "use provider bc";
        }
    }

    private static void CheckRejectsTampering(
        SystemTlsWorkload workload,
        List<WireRecord> honest,
        TlsSide side,
        string recordType,
        string what
    )
    {
        bool IsTarget(WireRecord record) => record.Sender != side && record.Type == recordType;
        var last = honest.Count(IsTarget);
        ExpectRefusal(
            () =>
                workload.RunAndRecord(records =>
                {
                    if (IsTarget(records[^1]) && records.Count(IsTarget) == last)
                    {
                        records[^1].Bytes[^1] ^= 1;
                    }
                }),
            $"the {side.Name()} accepted a tampered {what}"
        );
    }

    private static void ExpectRefusal(Action attempt, string otherwise)
    {
        try
        {
            attempt();
        }
        catch (Exception error) when (IsRefusal(error))
        {
            return;
        }

        throw new WrongAnswerException(otherwise);
    }

    private static bool IsRefusal(Exception error) => error is AuthenticationException or IOException or Win32Exception;
}
