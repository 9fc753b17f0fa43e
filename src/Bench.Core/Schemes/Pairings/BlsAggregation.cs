using System.Security.Cryptography;
using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.Pairings;

/// <summary>Ethereum's BLS suite with several signers, each of a 32-byte message.</summary>
internal sealed class BlsAggregation<TPoint, TTarget>(IPairingCurve<TPoint, TTarget> curve, int signers)
    : Implementation(curve.Provider, $"signers={signers}")
{
    private const string Aggregate = "aggregate",
        VerifyEach = "aggregate-verify",
        VerifySame = "fast-aggregate-verify";
    private const int MessageBytes = 32;

    public override IReadOnlyList<Operation> Operations => [new(Aggregate), new(VerifyEach), new(VerifySame)];

    public override IReadOnlyDictionary<string, int> Footprint =>
        new Dictionary<string, int> { ["public-key"] = curve.Sizes.G1, ["signature"] = curve.Sizes.G2 };

    public override string Remark =>
        $"{curve.Remark} Signatures and keys are read from bytes and their subgroup is checked, but for the "
        + $"keys of {VerifySame}, which were checked beforehand.";

    public override string? GetUnavailableReason() => curve.GetUnavailableReason();

    public override bool Accepts(Vector vector) => vector.Has("signers");

    public override void CheckKnownAnswer(Vector vector)
    {
        using var pairing = curve.Open();
        var bls = new Bls<TPoint, TTarget>(pairing, BlsForm.ShortKey, Scalars.Random(pairing.Order));
        var count = vector.GetInt32("signers");
        var (keys, messages, aggregate) = (Split("publicKey"), Split("input"), vector.Output);
        AggregateWorkload(bls, keys, messages, Split("signatures")).Expect("the aggregate", aggregate);
        AggregateVerifyWorkload(bls, keys, messages, aggregate).ExpectAcceptance();
        AggregateVerifyWorkload(bls, keys, [.. messages[..^1], [.. messages[^1], 0]], aggregate)
            .ExpectRejection("an aggregate with one message changed");
        if (messages.All(message => message.SequenceEqual(messages[0])))
        {
            FastAggregateVerifyWorkload(bls, keys, messages[0], aggregate).ExpectAcceptance();
            FastAggregateVerifyWorkload(bls, keys[1..], messages[0], aggregate)
                .ExpectRejection("an aggregate with one key missing");
        }

        byte[][] Split(string field) =>
            count > 0 && vector.GetBytes(field) is { Length: > 0 } bytes && bytes.Length % count == 0
                ? [.. bytes.Chunk(bytes.Length / count)]
                : throw new WrongAnswerException($"\"{field}\" is not {count} parts of one length");
    }

    public override Workload CreateWorkload(Operation operation, int size) => PairingWorkload.Open(curve, pairing =>
        {
            var bls = new Bls<TPoint, TTarget>(pairing, BlsForm.ShortKey, Scalars.Random(pairing.Order));
            var common = RandomNumberGenerator.GetBytes(MessageBytes);
            var pairs = Enumerable.Range(0, signers).Select(_ => bls.GenerateKey()).ToArray();
            var keys = Array.ConvertAll(pairs, pair => pair.Public);
            var messages = Array.ConvertAll(pairs, _ =>
                operation.Name == VerifyEach ? RandomNumberGenerator.GetBytes(MessageBytes) : common
            );
            var signatures = pairs.Zip(messages, (pair, message) => bls.Sign(pair.Secret, message)).ToArray();
            return operation.Name switch
            {
                Aggregate => AggregateWorkload(bls, keys, messages, signatures),
                VerifyEach => AggregateVerifyWorkload(bls, keys, messages, bls.Aggregate(signatures) ?? []),
                _ => FastAggregateVerifyWorkload(bls, keys, common, bls.Aggregate(signatures) ?? []),
            };
        });

    private static PairingWorkload AggregateWorkload(
        Bls<TPoint, TTarget> bls,
        byte[][] keys,
        byte[][] messages,
        byte[][] signatures
    ) =>
        PairingWorkload.Of(
            () => bls.Aggregate(signatures) ?? [],
            aggregate => bls.ReadKeys(keys) is { } points && bls.VerifyAggregate(points, messages, aggregate),
            "the last aggregate does not verify"
        );

    private static PairingWorkload AggregateVerifyWorkload(
        Bls<TPoint, TTarget> bls,
        byte[][] keys,
        byte[][] messages,
        byte[] aggregate
    ) =>
        PairingWorkload.ForVerification(() =>
            bls.ReadKeys(keys) is { } points && bls.VerifyAggregate(points, messages, aggregate)
        );

    private static PairingWorkload FastAggregateVerifyWorkload(
        Bls<TPoint, TTarget> bls,
        byte[][] keys,
        byte[] message,
        byte[] aggregate
    )
    {
        var points = bls.ReadKeys(keys) ?? [];
        return PairingWorkload.ForVerification(() => bls.FastAggregateVerify(points, message, aggregate));
    }
}
