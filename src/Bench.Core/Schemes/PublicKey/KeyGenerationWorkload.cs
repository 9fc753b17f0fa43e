using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>Makes a key in each call, and frees the one before.</summary>
/// <param name="confirm">Throws unless the key has the right size and works.</param>
internal sealed class KeyGenerationWorkload<TKey>(Func<TKey> generate, Action<TKey> confirm) : Workload
    where TKey : class
{
    private TKey? key;

    public override void Run()
    {
        Free();
        key = generate();
    }

    public override void VerifyLastResult() => confirm(key ?? throw new WrongAnswerException("no key was generated"));

    public override void Dispose()
    {
        Free();
        base.Dispose();
    }

    private void Free() => (key as IDisposable)?.Dispose();
}
