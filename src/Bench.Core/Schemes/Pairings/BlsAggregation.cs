using System.Security.Cryptography;
using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.Pairings;

/// <summary>Ethereum's BLS suite with several signers, each of a 32-byte message.</summary>
internal sealed class BlsAggregation<TPoint, TTarget>(ICurve<TPoint, TTarget> curve, int signers)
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

    public override void Check(Vector vector)
    {
        using var pairing = curve.Open();
        var bls = new Bls<TPoint, TTarget>(pairing, BlsForm.ShortKey, Scalars.Random(pairing.Order));
        var count = vector.Integer("signers");
        var (keys, messages, aggregate) = (Split("publicKey"), Split("input"), vector.Output);
        Aggregating(bls, Split("signatures")).Expect("the aggregate", aggregate);
        VerifyingEach(bls, keys, messages, aggregate).ExpectAcceptance();
        VerifyingEach(bls, keys, [.. messages[..^1], [.. messages[^1], 0]], aggregate)
            .ExpectRefusal("an aggregate with one message changed");
        if (messages.All(message => message.SequenceEqual(messages[0])))
        {
            VerifyingSame(bls, keys, messages[0], aggregate).ExpectAcceptance();
            VerifyingSame(bls, keys[1..], messages[0], aggregate).ExpectRefusal("an aggregate with one key missing");
        }

        byte[][] Split(string field) =>
            count > 0 && vector.Bytes(field) is { Length: > 0 } bytes && bytes.Length % count == 0
                ? [.. bytes.Chunk(bytes.Length / count)]
                : throw new WrongAnswerException($"\"{field}\" is not {count} parts of one length");
    }

    public override Workload Prepare(Operation operation, int size) => PairingWorkload.Open(curve, pairing =>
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
                Aggregate => Aggregating(bls, signatures)
                    .ConfirmedBy(aggregate => VerifyingSame(bls, keys, common, aggregate).ExpectAcceptance()),
                VerifyEach => VerifyingEach(bls, keys, messages, bls.Aggregate(signatures) ?? []),
                _ => VerifyingSame(bls, keys, common, bls.Aggregate(signatures) ?? []),
            };
        });

    private static PairingWorkload Aggregating(Bls<TPoint, TTarget> bls, byte[][] signatures) =>
        PairingWorkload.Of(() => bls.Aggregate(signatures) ?? []);

    private static PairingWorkload VerifyingEach(
        Bls<TPoint, TTarget> bls,
        byte[][] keys,
        byte[][] messages,
        byte[] aggregate
    ) =>
        PairingWorkload.Verifying(() =>
            bls.ReadKeys(keys) is { } points && bls.VerifyAggregate(points, messages, aggregate)
        );

    private static PairingWorkload VerifyingSame(
        Bls<TPoint, TTarget> bls,
        byte[][] keys,
        byte[] message,
        byte[] aggregate
    )
    {
        var points = bls.ReadKeys(keys) ?? [];
        return PairingWorkload.Verifying(() => bls.VerifySameMessage(points, message, aggregate));
    }
}
