using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.Pairings;

/// <summary>The pairing and the group operations that schemes are built from, each timed alone.</summary>
internal sealed class PairingPrimitives<TPoint, TTarget>(IPairingCurve<TPoint, TTarget> curve)
    : Implementation(curve.Provider)
{
    private const string Pairing = "pairing",
        MillerLoop = "miller-loop",
        FinalExponentiation = "final-exp";
    private const int ScalarsInRotation = 32;

    private GroupOperationNames[] Groups =>
        curve.IsSymmetric
            ? [new(IsG2: false, "hash-to-point", "compress", "decompress")]
            :
            [
                new(IsG2: false, "hash-to-g1", "compress", "decompress"),
                new(IsG2: true, "hash-to-g2", "g2-compress", "g2-decompress"),
            ];

    public override IReadOnlyList<Operation> Operations =>
        [
            new(Pairing),
            new(MillerLoop),
            new(FinalExponentiation),
            .. Groups.SelectMany(names =>
                new Operation[]
                {
                    new(names.Multiply),
                    new(names.Hash, SizeStep: 1) { DefaultSizes = [32] },
                    new(names.Compress),
                    new(names.Decompress),
                }
            ),
        ];

    public override string Remark =>
        $"{curve.Remark} Nothing is precomputed, and decompression includes the subgroup check.";

    public override string? GetUnavailableReason() => curve.GetUnavailableReason();

    public override void CheckKnownAnswer(Vector vector)
    {
        using var pairing = curve.Open();
        WrongAnswerException.ThrowUnless(
            pairing.TryReadOperands(vector.Input, out var p, out var q),
            "the input is not two points of the group: wrong length, off the curve, outside the subgroup or at infinity"
        );
        var operands = new Operands(p, q, [], MessageRotation.Only([]));
        foreach (var operation in (string[])[Pairing, MillerLoop, FinalExponentiation])
        {
            Create(pairing, operation, operands).Expect(operation, vector.Output);
        }

        // Our own entries go on to name answers for the group operations.
        foreach (var names in Groups.Where(names => vector.Has($"{names.Group}Scalar")))
        {
            var point = vector.GetBytes($"{names.Group}Point");
            operands = operands with
            {
                Scalars = [vector.GetBytes($"{names.Group}Scalar")],
                Messages = MessageRotation.Only(vector.GetBytes($"{names.Group}Message")),
            };
            Create(pairing, names.Multiply, operands).Expect(names.Multiply, vector.GetBytes($"{names.Group}Multiple"));
            Create(pairing, names.Hash, operands).Expect(names.Hash, vector.GetBytes($"{names.Group}Hash"));
            Create(pairing, names.Compress, operands).Expect(names.Compress, point);
            Create(pairing, names.Decompress, operands).Expect(names.Decompress, point);
            if (vector.Has($"{names.Group}Outsider"))
            {
                Decompress(GroupOf(pairing, names), vector.GetBytes($"{names.Group}Outsider"))
                    .ExpectRejection("a point outside the subgroup");
            }
        }
    }

    public override Workload CreateWorkload(Operation operation, int size) => PairingWorkload.Open(curve, pairing =>
        {
            var draw = Scalars.Random(pairing.Order);
            var scalars = Enumerable.Range(0, ScalarsInRotation).Select(_ => draw()).ToArray();
            return Create(
                pairing,
                operation.Name,
                new Operands(
                    AffinePoint(pairing.G1, draw()),
                    AffinePoint(pairing.G2, draw()),
                    scalars,
                    MessageRotation.OfSize(size)
                )
            );
        });

    // As a point is when it has just been read.
    private static TPoint AffinePoint(IPairingGroup<TPoint> group, byte[] seed) =>
        group.TryReadFinite(group.Compress(group.Hash(seed)), out var point)
            ? point
            : throw new WrongAnswerException("a compressed point could not be read back");

    private static IPairingGroup<TPoint> GroupOf(IPairing<TPoint, TTarget> pairing, GroupOperationNames names) =>
        names.IsG2 ? pairing.G2 : pairing.G1;

    private static PairingWorkload Decompress(IPairingGroup<TPoint> group, byte[] bytes) =>
        PairingWorkload.Of(
            () => (IsValid: group.TryDecompress(bytes, out var point), Point: point),
            read => read.IsValid ? group.Compress(read.Point) : [],
            read => read.IsValid && group.Compress(read.Point).SequenceEqual(bytes),
            "the last decompressed point is not the one that was compressed"
        );

    private PairingWorkload Create(IPairing<TPoint, TTarget> pairing, string operation, Operands operands)
    {
        var (p, q, scalars, messages) = operands;
        switch (operation)
        {
            case Pairing:
                return PairingPart(() => pairing.Pair(p, q), value => value);
            case MillerLoop:
                return PairingPart(() => pairing.MillerLoop([p], [q]), value => pairing.FinalExponentiation(value));
            case FinalExponentiation:
                var looped = pairing.MillerLoop([p], [q]);
                return PairingPart(() => pairing.FinalExponentiation(looped), value => value);
        }

        var names = Groups.Single(names => names.Includes(operation));
        var group = GroupOf(pairing, names);
        var point = names.IsG2 ? q : p;
        var turn = 0;
        if (operation == names.Multiply)
        {
            return PairingWorkload.Of(
                () => group.Multiply(point, scalars[turn = (turn + 1) % scalars.Length]),
                result => group.Compress(result),
                result => group.IsMultiple(result, point, scalars[turn]),
                "the last multiple is not what doubling and adding give"
            );
        }

        if (operation == names.Hash)
        {
            return PairingWorkload.Of(
                () => group.Hash(messages.Next()),
                result => group.Compress(result),
                result => group.IsEncodingOf(group.Compress(result), group.Hash(messages.Current)),
                "the last hash is outside the group, or differs when it is made again"
            );
        }

        return operation == names.Compress
            ? PairingWorkload.Of(
                () => group.Compress(point),
                bytes => group.IsEncodingOf(bytes, point),
                "the last compressed point does not read back"
            )
            : Decompress(group, group.Compress(point));

        PairingWorkload PairingPart(Func<TTarget> call, Func<TTarget, TTarget> finish) =>
            PairingWorkload.Of(
                call,
                value => pairing.Encode(finish(value)),
                value => pairing.IsPairingOf(finish(value), p, q),
                "the last pairing is not bilinear"
            );
    }

    private sealed record GroupOperationNames(bool IsG2, string Hash, string Compress, string Decompress)
    {
        public string Group => IsG2 ? "g2" : "g1";

        public string Multiply => $"{Group}-mul";

        public bool Includes(string operation) =>
            operation == Multiply || operation == Hash || operation == Compress || operation == Decompress;
    }

    private sealed record Operands(TPoint P, TPoint Q, byte[][] Scalars, MessageRotation Messages);
}
