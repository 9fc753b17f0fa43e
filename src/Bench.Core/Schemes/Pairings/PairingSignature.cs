using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.Pairings;

/// <summary>The variants that every pairing signature has.</summary>
internal enum PairingSignatureVariant
{
    /// <summary>Messages of 32 bytes, as for the other signatures.</summary>
    Default,
    CachedKey,
    WholeMessages,
}

/// <summary>Key generation, signing and verification, for any scheme on a pairing.</summary>
internal abstract class PairingSignature<TPoint, TTarget>(
    IPairingCurve<TPoint, TTarget> curve,
    string variant,
    PairingSignatureVariant use
) : Implementation(curve.Provider, string.Join(';', new[] { variant, VariantOf(use) }.Where(part => part.Length > 0)))
{
    private const int DefaultMessageBytes = 32;

    private static readonly Operation Keygen = new("keygen"),
        Sign = new("sign"),
        Verify = new("verify");

    public override IReadOnlyList<Operation> Operations =>
        use switch
        {
            PairingSignatureVariant.CachedKey => [Verify],
            PairingSignatureVariant.WholeMessages => [Sign with { SizeStep = 1 }, Verify with { SizeStep = 1 }],
            _ => [Keygen, Sign, Verify],
        };

    public override string Remark =>
        use == PairingSignatureVariant.CachedKey
            ? $"{Curve.Remark} Verification reads the signature from bytes and checks the subgroup."
            : $"{Curve.Remark} Verification reads the signature and the key from bytes and checks the subgroup.";

    protected IPairingCurve<TPoint, TTarget> Curve => curve;

    public override string? GetUnavailableReason() => curve.GetUnavailableReason();

    public override void CheckKnownAnswer(Vector vector)
    {
        using var pairing = curve.Open();
        byte[] secret = vector.GetBytes("key"),
            publicKey = vector.GetBytes("publicKey"),
            message = vector.Input,
            signature = vector.Output;
        var scheme = CreateScheme(
            pairing,
            Scalars.Replay([.. secret, .. vector.Has("k") ? vector.GetBytes("k") : []], pairing.Order)
        );
        KeygenWorkload(scheme).Expect("the key pair", [.. secret, .. publicKey]);
        SignWorkload(scheme, new PairingKeyPair(secret, publicKey), MessageRotation.Only(message))
            .Expect("the signature", signature);
        Verification(message, signature).ExpectAcceptance();
        Verification([.. message, 0], signature).ExpectRejection("the signature of another message");
        Verification(message, KnownAnswerSteps.Tamper(signature, ^1)).ExpectRejection("a spoiled signature");
        Verification(message, [.. signature, 0]).ExpectRejection("a signature that is too long");

        PairingWorkload Verification(byte[] signed, byte[] candidate) =>
            VerifyWorkload(scheme, publicKey, MessageRotation.Only(signed), [candidate]);
    }

    public override Workload CreateWorkload(Operation operation, int size) => PairingWorkload.Open(curve, pairing =>
        {
            var scheme = CreateScheme(pairing, Scalars.Random(pairing.Order));
            var key = scheme.GenerateKey();
            var messages = MessageRotation.OfSize(operation.TakesSize ? size : DefaultMessageBytes);
            if (operation.Name == Keygen.Name)
            {
                return KeygenWorkload(scheme);
            }

            if (operation.Name == Sign.Name)
            {
                return SignWorkload(scheme, key, messages);
            }

            var signatures = messages.Map(message => scheme.Sign(key.Secret, message));
            return VerifyWorkload(scheme, key.Public, messages, signatures);
        });

    protected static Dictionary<string, int> Sizes(int key, int publicKey, int signature) =>
        new()
        {
            ["key"] = key,
            ["public-key"] = publicKey,
            ["signature"] = signature,
        };

    protected abstract IPairingSignatureScheme<TPoint> CreateScheme(
        IPairing<TPoint, TTarget> pairing,
        ScalarSource draw
    );

    private static string VariantOf(PairingSignatureVariant use) =>
        use switch
        {
            PairingSignatureVariant.CachedKey => "key=cached",
            PairingSignatureVariant.WholeMessages => "hash=sha256",
            _ => "",
        };

    private static PairingWorkload KeygenWorkload(IPairingSignatureScheme<TPoint> scheme) =>
        PairingWorkload.Of(scheme.GenerateKey, key => [.. key.Secret, .. key.Public]);

    private static PairingWorkload SignWorkload(
        IPairingSignatureScheme<TPoint> scheme,
        PairingKeyPair key,
        MessageRotation messages
    ) =>
        PairingWorkload
            .Of(() => scheme.Sign(key.Secret, messages.Next()))
            .ConfirmedBy(signature =>
                WrongAnswerException.ThrowUnless(
                    scheme.ReadKey(key.Public) is { } points && scheme.Verify(points, messages.Current, signature),
                    "the last signature does not verify"
                )
            );

    private PairingWorkload VerifyWorkload(
        IPairingSignatureScheme<TPoint> scheme,
        byte[] publicKey,
        MessageRotation messages,
        byte[][] signatures
    )
    {
        var cached = use == PairingSignatureVariant.CachedKey ? scheme.ReadKey(publicKey) : null;
        return PairingWorkload.ForVerification(() =>
            (cached ?? scheme.ReadKey(publicKey)) is { } key
            && scheme.Verify(key, messages.Next(), signatures[messages.Index])
        );
    }
}
