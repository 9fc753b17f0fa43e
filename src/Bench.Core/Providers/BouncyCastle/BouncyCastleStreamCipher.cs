using System.Runtime.CompilerServices;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Engines;
using Org.BouncyCastle.Crypto.Parameters;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>
/// BouncyCastle's stream ciphers. One without an IV is not reset between messages, since that would set its key up
/// again.
/// </summary>
internal sealed class BouncyCastleStreamCipher(IStreamCipher engine, byte[] iv) : Cipher
{
    public static CipherFactory ChaCha20 { get; } =
        Factory(cipherParameters =>
            cipherParameters.Counter == 0 ? new ChaCha7539Engine() : new ChaChaFromBlock(cipherParameters.Counter)
        );

    public static CipherFactory Factory(Func<CipherParameters, IStreamCipher> create) =>
        new(Provider.BouncyCastle, (_, cipherParameters) =>
            new BouncyCastleStreamCipher(create(cipherParameters), cipherParameters.Iv)
        )
        {
            TableBytes = 0,
        };

    public override void SetKey(byte[] key) =>
        engine.Init(
            forEncryption: true,
            iv.Length > 0 ? new ParametersWithIV(new KeyParameter(key), iv) : new KeyParameter(key)
        );

    public override void Process(byte[] input, byte[] output)
    {
        if (iv.Length > 0)
        {
            engine.Reset();
        }

        engine.ProcessBytes(input, output);
    }

    // The engine has no way to set its counter, and stepping it to a high one takes seconds. A known answer covers
    // this.
    private sealed class ChaChaFromBlock(uint firstBlock) : ChaCha7539Engine
    {
        private const int CounterWord = 12;

        protected override void ResetCounter() => State(this)[CounterWord] = firstBlock;

        // The engine steps its counter after each block, and would throw after the last one that RFC 8439 allows.
        protected override void AdvanceCounter() => State(this)[CounterWord]++;

        [UnsafeAccessor(UnsafeAccessorKind.Field, Name = "engineState")]
        private static extern ref uint[] State(Salsa20Engine engine);
    }
}
