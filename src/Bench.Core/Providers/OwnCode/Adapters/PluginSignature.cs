using Bench.Core.Abstractions;
using Bench.Core.Schemes;
using Bench.Core.Schemes.PublicKey;
using Bench.Plugins;

namespace Bench.Core.Providers.OwnCode.Adapters;

/// <summary>A user's signature scheme.</summary>
/// <param name="reference">The catalogue's first provider in the same variant; null for a new algorithm.</param>
internal sealed class PluginSignature(OwnClass code, KnownKeys known, SignatureScheme? reference, bool bySize)
    : SignatureScheme(code.Provider, known.Id, bySize ? MessageVariant : "", bySize)
{
    public const string MessageVariant = "input=message";

    private const int FixedInputBytes = 32;

    public override IReadOnlyList<Operation> Operations => reference?.Operations ?? base.Operations;

    public override IReadOnlyDictionary<string, int> Footprint => known.Footprint;

    protected override IEnumerable<Vector> TestKeys => known.Vectors;

    protected override bool SignsSlowly => reference?.Operations.Any(operation => operation.IsSlow) == true;

    private bool SignsDigest => reference is HashThenSignScheme;

    public override bool Accepts(Vector vector) =>
        vector.Has("publicKey") && !TestsKeyGeneration(vector) && (!SignsDigest || reference!.Accepts(vector));

    public override Workload CreateWorkload(Operation operation, int size)
    {
        var workload = base.CreateWorkload(operation, size);
        var timesFreshSignatures = operation.Name == Sign.Name || (operation.Name == Verify.Name && !SignsSlowly);
        return timesFreshSignatures
            ? new CrossChecked(workload, () => CrossCheck(operation.TakesSize ? size : FixedInputBytes))
            : workload;
    }

    protected override ISignatureKey LoadKey(Vector key)
    {
        var (plugin, pair) = (Create(), known.Of(key));
        plugin.With(pair);
        return new Key(plugin, pair, Footprint["signature"]);
    }

    protected override ISignatureKey LoadKeyForKnownAnswer(Vector vector) => LoadKey(vector);

    protected override bool HasDeterministicSignature(Vector vector) => false;

    protected override byte[] InputFor(Vector vector, byte[] message) =>
        SignsDigest ? SignatureHash.Find(vector.GetString("hash"))!.ComputeHash(message) : message;

    protected override Workload PrepareKeygen()
    {
        var plugin = Create();
        return KeygenWorkload(Generate, hasRightSize: _ => true, pair => new Key(plugin, pair, Footprint["signature"]));

        EncodedKeyPair Generate()
        {
            var pair = known.Blank();
            plugin.Instance.GenerateKeyPair(pair.Public, pair.Private);
            return pair;
        }
    }

    private KeyedPlugin<SignaturePlugin> Create() =>
        new(code.New<SignaturePlugin>(), (plugin, pair) => plugin.SetKeyPair(pair.Public, pair.Private));

    // A signer and a verifier with the same fault at this size agree with each other.
    private void CrossCheck(int size)
    {
        var (vector, input) = (TestKeys.First(), SampleData.Message(size));
        using var key = LoadKey(vector);
        var signature = key.Sign(input);
        if (reference is not null)
        {
            WrongAnswerException.ThrowUnless(
                reference.VerifiesUnder(vector, input, signature),
                $"provider {reference.Provider} rejects its signature of {size} bytes"
            );
        }

        // ECDSA on a small curve leaves out the end of a digest.
        foreach (var (at, changed) in SignsDigest ? [] : ChangedCopies.Of(input))
        {
            WrongAnswerException.ThrowUnless(
                !key.Verify(changed, signature),
                $"a message of {size} bytes was accepted with byte {at} changed"
            );
        }
    }

    private sealed class Key(KeyedPlugin<SignaturePlugin> plugin, EncodedKeyPair pair, int usualBytes) : ISignatureKey
    {
        // Some schemes' signatures vary in length.
        private readonly byte[] buffer = new byte[2 * usualBytes];

        public byte[] Sign(byte[] input) => buffer[..plugin.With(pair).Sign(input, buffer)];

        public bool Verify(byte[] input, byte[] signature) => plugin.With(pair).Verify(input, signature);

        public void Dispose() { }
    }

    private sealed class CrossChecked(Workload workload, Action crossCheck) : Workload
    {
        public override void Run() => workload.Run();

        public override void VerifyLastResult()
        {
            workload.VerifyLastResult();
            crossCheck();
        }

        public override void Dispose()
        {
            workload.Dispose();
            base.Dispose();
        }
    }
}
