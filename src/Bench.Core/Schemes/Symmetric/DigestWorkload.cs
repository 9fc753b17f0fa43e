using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.Symmetric;

/// <summary>Hashes or authenticates one whole message per call, or walks one whole hash chain.</summary>
/// <param name="keyPerCall">Set up anew in each call, if not null.</param>
/// <param name="links">Each link after the first hashes the digest before it.</param>
/// <param name="confirm">Is given the last digest, and throws if it is wrong.</param>
internal sealed class DigestWorkload(
    Digest digest,
    byte[]? keyPerCall,
    byte[] message,
    int links,
    int digestBytes,
    Action<byte[]> confirm
) : Workload
{
    private readonly byte[] output = new byte[digestBytes];

    public override void Run()
    {
        if (keyPerCall is not null)
        {
            digest.SetKey(keyPerCall);
        }

        digest.Compute(message, output);
        for (var link = 1; link < links; link++)
        {
            digest.Compute(output, output);
        }
    }

    public override void VerifyLastResult() => confirm(output);

    public override void Dispose()
    {
        digest.Dispose();
        base.Dispose();
    }
}
