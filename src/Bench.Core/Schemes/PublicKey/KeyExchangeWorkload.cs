using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>
/// Both parties' work for one new shared secret, from making keys on, with each public key passed in its encoded form.
/// It is the one figure by which a KEM and Diffie-Hellman can be compared.
/// </summary>
internal sealed class KeyExchangeWorkload(Func<(byte[] Initiator, byte[] Responder)> exchange) : Workload
{
    private (byte[] Initiator, byte[] Responder) secrets = ([], []);

    public static Operation Operation { get; } = new("exchange");

    public override void Run() => secrets = exchange();

    public override void VerifyLastResult()
    {
        WrongAnswerException.ThrowUnless(secrets.Initiator.Length > 0, "the exchange gave no secret");
        WrongAnswerException.ThrowIfDifferent("the responder's secret", secrets.Initiator, secrets.Responder);
    }
}
