using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.Pairings;

/// <summary>The variants of a pairing signature.</summary>
internal enum PairingSignatureVariant
{
    /// <summary>Messages of 32 bytes, as for the other signatures.</summary>
    Default,
    CachedKey,

    /// <summary>Each verification has another signer's key than the one before.</summary>
    FreshKey,
    WholeMessages,

    /// <summary>Boneh-Boyen's key generation with the pairing of the generators, as in PBC_sig.</summary>
    PairingIncluded,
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
            PairingSignatureVariant.CachedKey or PairingSignatureVariant.FreshKey => [Verify],
            PairingSignatureVariant.PairingIncluded => [Keygen],
            PairingSignatureVariant.WholeMessages => [Sign with { SizeStep = 1 }, Verify with { SizeStep = 1 }],
            _ => [Keygen, Sign, Verify],
        };

    public override string Remark =>
        use switch
        {
            PairingSignatureVariant.CachedKey =>
                $"{Curve.Remark} Verification reads the signature from bytes and checks the subgroup.",
            PairingSignatureVariant.PairingIncluded =>
                $"{Curve.Remark} Key generation includes the pairing of the two generators.",
            _ => $"{Curve.Remark} Verification reads the signature and the key from bytes and checks the subgroup.",
        };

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
        KeygenWorkload(pairing, scheme).Expect("the key pair", [.. secret, .. publicKey]);
        SignWorkload(scheme, new PairingKeyPair(secret, publicKey), MessageRotation.Only(message))
            .Expect("the signature", signature);
        Verification(message, signature).ExpectAcceptance();
        Verification([.. message, 0], signature).ExpectRejection("the signature of another message");
        Verification(message, KnownAnswerSteps.Tamper(signature, ^1)).ExpectRejection("a spoiled signature");
        Verification(message, [.. signature, 0]).ExpectRejection("a signature that is too long");

        PairingWorkload Verification(byte[] signed, byte[] candidate) =>
            VerifyWorkload(scheme, [publicKey], MessageRotation.Only(signed), [candidate]);
    }

    public override Workload CreateWorkload(Operation operation, int size) => PairingWorkload.Open(curve, pairing =>
        {
            var scheme = CreateScheme(pairing, Scalars.Random(pairing.Order));
            var key = scheme.GenerateKey();
            var messages = MessageRotation.OfSize(operation.TakesSize ? size : DefaultMessageBytes);
            if (operation.Name == Keygen.Name)
            {
                return KeygenWorkload(pairing, scheme);
            }

            if (operation.Name == Sign.Name)
            {
                return SignWorkload(scheme, key, messages);
            }

            var signers = messages.Map(_ => use == PairingSignatureVariant.FreshKey ? scheme.GenerateKey() : key);
            var signatures = messages.Map(message => scheme.Sign(signers[messages.Index].Secret, message));
            return VerifyWorkload(scheme, Array.ConvertAll(signers, signer => signer.Public), messages, signatures);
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
            PairingSignatureVariant.FreshKey => "key=fresh",
            PairingSignatureVariant.PairingIncluded => "pairing=included",
            PairingSignatureVariant.WholeMessages => "hash=sha256",
            _ => "",
        };

    private static bool Verifies(
        IPairingSignatureScheme<TPoint> scheme,
        byte[] key,
        byte[] message,
        byte[] signature
    ) => scheme.ReadKey(key) is { } points && scheme.Verify(points, message, signature);

    private static PairingWorkload SignWorkload(
        IPairingSignatureScheme<TPoint> scheme,
        PairingKeyPair key,
        MessageRotation messages
    ) =>
        PairingWorkload.Of(
            () => scheme.Sign(key.Secret, messages.Next()),
            signature => Verifies(scheme, key.Public, messages.Current, signature),
            "the last signature does not verify"
        );

    private PairingWorkload KeygenWorkload(IPairing<TPoint, TTarget> pairing, IPairingSignatureScheme<TPoint> scheme)
    {
        if (use != PairingSignatureVariant.PairingIncluded)
        {
            return PairingWorkload.Of(scheme.GenerateKey, Encode, Works, "the last key does not verify its signature");
        }

        var (g1, g2) = (pairing.G1.Generator, pairing.G2.Generator);
        return PairingWorkload.Of(
            () => (Key: scheme.GenerateKey(), Value: pairing.Pair(g1, g2)),
            made => Encode(made.Key),
            made => Works(made.Key) && pairing.IsPairingOf(made.Value, g1, g2),
            "the last key does not verify its signature, or its pairing is not bilinear"
        );

        static byte[] Encode(PairingKeyPair key) => [.. key.Secret, .. key.Public];

        bool Works(PairingKeyPair key) => Verifies(scheme, key.Public, [], scheme.Sign(key.Secret, []));
    }

    // Each message has its key and its signature.
    private PairingWorkload VerifyWorkload(
        IPairingSignatureScheme<TPoint> scheme,
        byte[][] publicKeys,
        MessageRotation messages,
        byte[][] signatures
    )
    {
        var cached = use == PairingSignatureVariant.CachedKey ? scheme.ReadKey(publicKeys[0]) : null;
        return PairingWorkload.ForVerification(() =>
        {
            var message = messages.Next();
            return (cached ?? scheme.ReadKey(publicKeys[messages.Index])) is { } key
                && scheme.Verify(key, message, signatures[messages.Index]);
        });
    }
}
