using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.Pairings;

/// <summary>The variants that every pairing signature has.</summary>
internal enum SignatureUse
{
    /// <summary>Messages of 32 bytes, as for the other signatures.</summary>
    Usual,
    CachedKey,
    WholeMessages,
}

/// <summary>Key generation, signing and verification, for any scheme on a pairing.</summary>
internal abstract class PairingSignature<TPoint, TTarget>(
    ICurve<TPoint, TTarget> curve,
    string variant,
    SignatureUse use
) : Implementation(curve.Provider, string.Join(';', new[] { variant, VariantOf(use) }.Where(part => part.Length > 0)))
{
    private const int UsualMessageBytes = 32;

    private static readonly Operation Keygen = new("keygen"),
        Sign = new("sign"),
        Verify = new("verify");

    public override IReadOnlyList<Operation> Operations =>
        use switch
        {
            SignatureUse.CachedKey => [Verify],
            SignatureUse.WholeMessages => [Sign with { SizeStep = 1 }, Verify with { SizeStep = 1 }],
            _ => [Keygen, Sign, Verify],
        };

    public override string Remark =>
        use == SignatureUse.CachedKey
            ? $"{Curve.Remark} Verification reads the signature from bytes and checks the subgroup."
            : $"{Curve.Remark} Verification reads the signature and the key from bytes and checks the subgroup.";

    protected ICurve<TPoint, TTarget> Curve => curve;

    public override string? GetUnavailableReason() => curve.GetUnavailableReason();

    public override void Check(Vector vector)
    {
        using var pairing = curve.Open();
        byte[] secret = vector.Bytes("key"),
            publicKey = vector.Bytes("publicKey"),
            message = vector.Input,
            signature = vector.Output;
        var scheme = CreateScheme(
            pairing,
            Scalars.Replay([.. secret, .. vector.Has("k") ? vector.Bytes("k") : []], pairing.Order)
        );
        Generating(scheme).Expect("the key pair", [.. secret, .. publicKey]);
        Signing(scheme, new KeyPair(secret, publicKey), Messages.Only(message)).Expect("the signature", signature);
        Verification(message, signature).ExpectAcceptance();
        Verification([.. message, 0], signature).ExpectRefusal("the signature of another message");
        Verification(message, KnownAnswerSteps.Tamper(signature, ^1)).ExpectRefusal("a spoiled signature");
        Verification(message, [.. signature, 0]).ExpectRefusal("a signature that is too long");

        PairingWorkload Verification(byte[] signed, byte[] candidate) =>
            Verifying(scheme, publicKey, Messages.Only(signed), [candidate]);
    }

    public override Workload Prepare(Operation operation, int size) => PairingWorkload.Open(curve, pairing =>
        {
            var scheme = CreateScheme(pairing, Scalars.Random(pairing.Order));
            var key = scheme.GenerateKey();
            var messages = Messages.OfSize(operation.TakesSize ? size : UsualMessageBytes);
            if (operation.Name == Keygen.Name)
            {
                return Generating(scheme);
            }

            if (operation.Name == Sign.Name)
            {
                return Signing(scheme, key, messages);
            }

            var signatures = messages.Map(message => scheme.Sign(key.Secret, message));
            return Verifying(scheme, key.Public, messages, signatures);
        });

    protected static Dictionary<string, int> Sizes(int key, int publicKey, int signature) =>
        new()
        {
            ["key"] = key,
            ["public-key"] = publicKey,
            ["signature"] = signature,
        };

    protected abstract ISignatureScheme<TPoint> CreateScheme(IPairing<TPoint, TTarget> pairing, ScalarSource draw);

    private static string VariantOf(SignatureUse use) =>
        use switch
        {
            SignatureUse.CachedKey => "key=cached",
            SignatureUse.WholeMessages => "hash=sha256",
            _ => "",
        };

    private static PairingWorkload Generating(ISignatureScheme<TPoint> scheme) =>
        PairingWorkload.Of(scheme.GenerateKey, key => [.. key.Secret, .. key.Public]);

    private static PairingWorkload Signing(ISignatureScheme<TPoint> scheme, KeyPair key, Messages messages) =>
        PairingWorkload
            .Of(() => scheme.Sign(key.Secret, messages.Next()))
            .ConfirmedBy(signature =>
                WrongAnswerException.ThrowUnless(
                    scheme.ReadKey(key.Public) is { } points && scheme.Verify(points, messages.Current, signature),
                    "the last signature does not verify"
                )
            );

    private PairingWorkload Verifying(
        ISignatureScheme<TPoint> scheme,
        byte[] publicKey,
        Messages messages,
        byte[][] signatures
    )
    {
        var cached = use == SignatureUse.CachedKey ? scheme.ReadKey(publicKey) : null;
        return PairingWorkload.Verifying(() =>
            (cached ?? scheme.ReadKey(publicKey)) is { } key
            && scheme.Verify(key, messages.Next(), signatures[messages.Index])
        );
    }
}
