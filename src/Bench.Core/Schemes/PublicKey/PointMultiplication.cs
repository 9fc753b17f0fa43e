using Bench.Core.Abstractions;
using Bench.Core.Verification;
using Org.BouncyCastle.Math;
using Org.BouncyCastle.Math.EC;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>
/// The affine x-coordinate of a multiple of a point other than the base point. The ECDH vectors are its known answers.
/// </summary>
internal abstract class PointMultiplication(string provider, EllipticCurve curve, string variant)
    : Implementation(provider, variant)
{
    public override IReadOnlyList<Operation> Operations => [new("point-mul")];

    public override bool Accepts(Vector vector) => curve.MatchesVector(vector);

    public override void CheckKnownAnswer(Vector vector) => KnownAnswerSteps.RunOnce(MultiplyWorkload([vector]));

    public override Workload CreateWorkload(Operation operation, int size) =>
        MultiplyWorkload(KnownAnswers.For(EcdhScheme.Id(curve)));

    protected abstract ECFieldElement MultiplyToX(ECPoint point, BigInteger scalar);

    private RoundRobinWorkload<(ECPoint Point, BigInteger Scalar, byte[] X), ECFieldElement> MultiplyWorkload(
        IEnumerable<Vector> vectors
    ) =>
        new(
            [
                .. vectors.Select(vector =>
                    (curve.Domain.Curve.DecodePoint(vector.Input), vector.GetBigInteger("key"), vector.Output)
                ),
            ],
            job => MultiplyToX(job.Point, job.Scalar),
            (job, x) => WrongAnswerException.ThrowIfDifferent("the x-coordinate", job.X, x.GetEncoded())
        );
}
