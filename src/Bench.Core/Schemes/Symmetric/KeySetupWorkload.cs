using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.Symmetric;

/// <summary>Sets up the next of several keys per call.</summary>
/// <param name="confirm">Is given the last key, and throws unless that is the one in force.</param>
internal sealed class KeySetupWorkload(IKeyedPrimitive keyed, byte[][] keys, Action<byte[]> confirm) : Workload
{
    private int turn = keys.Length - 1;

    public override void Run()
    {
        turn = turn + 1 == keys.Length ? 0 : turn + 1;
        keyed.SetKey(keys[turn]);
    }

    public override void VerifyLastResult() => confirm(keys[turn]);

    public override void Dispose()
    {
        keyed.Dispose();
        base.Dispose();
    }
}
