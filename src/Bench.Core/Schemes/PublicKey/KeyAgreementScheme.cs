using Bench.Core.Abstractions;
using Bench.Core.Verification;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>
/// Key generation, agreement and a whole exchange for any Diffie-Hellman scheme. The timed keys are those of the
/// built-in known answers.
/// </summary>
internal abstract class KeyAgreementScheme(
    string provider,
    string id,
    int keyBytes,
    int publicKeyBytes,
    string variant = ""
) : PublicKeyScheme(provider, variant)
{
    private static readonly Operation Keygen = new("keygen");
    private static readonly Operation Agree = new("agree");

    public override IReadOnlyList<Operation> Operations =>
        ForKeyVariant([Keygen, Agree, KeyExchangeWorkload.Operation]);

    public override IReadOnlyDictionary<string, int> Footprint =>
        new Dictionary<string, int> { ["key"] = keyBytes, ["public-key"] = publicKeyBytes };

    protected virtual IEnumerable<Vector> TestKeys => KnownAnswers.For(id);

    /// <summary>What <c>agree</c> times outside the key variants.</summary>
    protected virtual PeerKey DefaultPeerKey => PeerKey.Fresh;

    public override void CheckKnownAnswer(Vector vector)
    {
        using var key = LoadKey(vector);
        if (vector.Has("publicKey"))
        {
            var publicKey = UnsignedInteger.ToFixedWidth(vector.GetBytes("publicKey"), publicKeyBytes);
            WrongAnswerException.ThrowIfDifferent("the public key", publicKey, key.PublicKey);
        }

        KnownAnswerSteps.RunOnce(AgreementWorkload([(Agreement(key, vector.Input), Secret(vector))], []));
        WrongAnswerException.ThrowUnless(
            IsRefused(() => Derive(key, KnownAnswerSteps.Tamper(vector.Input, ^1)).SequenceEqual(Secret(vector))),
            "a spoiled public key gave the same secret"
        );
        if (Offers(Keygen))
        {
            KnownAnswerSteps.RunOnce(KeygenWorkload());
        }
    }

    // An invalid vector that states a secret says that the secret is wrong. Any other must be refused outright.
    public override bool Rejects(Vector vector)
    {
        using var key = LoadKey(vector);
        var statesSecret = vector.Has("output") || vector.Has("cofactorOutput");
        var wrongSecret = vector.Expected == ExpectedResult.Invalid && statesSecret ? Secret(vector) : null;
        return IsRefused(() =>
        {
            var secret = Derive(key, vector.Input);
            return wrongSecret is null || secret.SequenceEqual(wrongSecret);
        });
    }

    public override Workload CreateWorkload(Operation operation, int size)
    {
        if (operation.Name == Keygen.Name)
        {
            return KeygenWorkload();
        }

        if (operation.Name == KeyExchangeWorkload.Operation.Name)
        {
            return ExchangeWorkload();
        }

        Vector[] vectors = [.. TestKeys];
        IKeyAgreementKey[] keys = [.. vectors.Select(LoadKey)];
        return AgreementWorkload(
            [.. keys.Zip(vectors, (key, vector) => (Agreement(key, vector.Input), Secret(vector)))],
            keys
        );
    }

    protected abstract IKeyAgreementKey LoadKey(Vector key);

    /// <summary>The call that is timed: it makes a key pair in the group of the test keys.</summary>
    protected abstract Func<IKeyAgreementKey> Generator();

    protected virtual byte[] Secret(Vector vector) => vector.Output;

    private static RoundRobinWorkload<(Func<byte[]> Agree, byte[] Secret), byte[]> AgreementWorkload(
        (Func<byte[]>, byte[])[] jobs,
        IKeyAgreementKey[] owned
    ) =>
        new(
            jobs,
            job => job.Agree(),
            (job, secret) => WrongAnswerException.ThrowIfDifferent("the shared secret", job.Secret, secret)
        )
        {
            Owned = owned,
        };

    private Func<byte[]> Agreement(IKeyAgreementKey key, byte[] peer) =>
        (KeyVariant ?? DefaultPeerKey) == PeerKey.Fresh
            ? () => key.DeriveWithFreshKey(peer)
            : key.DeriveSharedSecret(peer);

    private KeyExchangeWorkload ExchangeWorkload()
    {
        var generate = Generator();
        return new(() =>
        {
            using var initiator = generate();
            using var responder = generate();
            return (
                initiator.DeriveWithFreshKey(responder.PublicKey),
                responder.DeriveWithFreshKey(initiator.PublicKey)
            );
        });
    }

    private byte[] Derive(IKeyAgreementKey key, byte[] peer) =>
        AgreementWorkload([(Agreement(key, peer), [])], []).RunAndGetResult();

    private KeyGenerationWorkload<IKeyAgreementKey> KeygenWorkload() => new(Generator(), key =>
        {
            WrongAnswerException.ThrowUnless(
                key.PublicKey.Length == publicKeyBytes,
                "a generated key has the wrong size"
            );
            using var peer = LoadKey(TestKeys.First());
            WrongAnswerException.ThrowIfDifferent(
                "the secret of a generated key",
                peer.DeriveWithFreshKey(key.PublicKey),
                key.DeriveWithFreshKey(peer.PublicKey)
            );
        });
}
