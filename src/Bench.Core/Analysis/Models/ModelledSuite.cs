using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Tls;

namespace Bench.Core.Analysis.Models;

/// <summary>The cost of a session that was never run.</summary>
/// <param name="Joules">Null unless every part has joules of one boundary.</param>
/// <param name="Basis">What it was put together from. It belongs beside the figure wherever that is shown.</param>
internal sealed record ModelledCost(Estimate Nanoseconds, Estimate? Joules, string Basis);

/// <summary>
/// A suite that no stack offers: a real suite's session, with its cipher's share replaced by another cipher as measured
/// alone.
/// </summary>
internal sealed record ModelledSuite(string Name, string BaseSuite, string Cipher)
{
    // One key for each direction.
    private const int KeySetups = 2;

    public static ModelledSuite RsaRc5 { get; } = new("RSA-RC5-SHA1", "tls10-rsa1024-3des", "rc5-r16-cbc");

    public static ModelledSuite EccBlowfish { get; } =
        new("ECC-BLOWFISH-SHA1", "tls10-ecc163-3des", "blowfish-128-cbc");

    public static ModelledSuite RsaRc4 { get; } = new("RSA-RC4-SHA1", "tls10-rsa1024-3des", "rc4");

    public static IReadOnlyList<ModelledSuite> All { get; } = [RsaRc5, EccBlowfish, RsaRc4];

    /// <summary>The real session's variant, as <c>auth=mutual</c>.</summary>
    public string Variant { get; init; } = "";

    /// <summary>The cases that a run must hold: the session, the cipher on the download, and its key set-up.</summary>
    public IEnumerable<BenchCase> Needs(TlsSide side, int size) =>
        [
            new(BaseSuite, Variant, TlsOperation.Session(side), Provider.BouncyCastle, size),
            new(Cipher, "", side == TlsSide.Client ? "decrypt" : "encrypt", Provider.BouncyCastle, size),
            new(Cipher, "", "key-setup", Provider.BouncyCastle, SizeBytes: null),
        ];

    /// <summary>How much of each case in <see cref="Needs"/> the modelled session holds.</summary>
    public static IReadOnlyList<double> Weights(TlsSplit split) => [1 - split.SymmetricShare, 1, KeySetups];

    /// <summary>
    /// Null if the run lacks a part. The interval adds the parts' bounds, and does not cover the model's own error.
    /// </summary>
    public ModelledCost? Compose(SavedRun run, TlsSide side, int size) => Compose(run.Results, side, size);

    public ModelledCost? Compose(IReadOnlyList<CaseResult> results, TlsSide side, int size)
    {
        CaseResult?[] found =
        [
            .. Needs(side, size)
                .Select(wanted => results.FirstOrDefault(result => result.Case == wanted && result.Time is not null)),
        ];
        if (found is not [{ Facts.Tls.Split: { } split } session, { } bulk, { } keySetup])
        {
            return null;
        }

        CaseResult[] needed = [session, bulk, keySetup];
        (CaseResult Result, double Weight)[] parts = [.. needed.Zip(Weights(split))];
        var hasJoules = parts.All(part =>
            part.Result.Energy is { } energy && energy.Boundary == session.Energy?.Boundary
        );
        return new ModelledCost(
            Sum(result => result.Time!.NsPerOp),
            hasJoules ? Sum(result => result.Energy!.JoulesPerOp) : null,
            $"modelled: {BaseSuite} without its cipher's share of the time, plus {Cipher} and two key set-ups, each "
                + "timed alone"
        );

        Estimate Sum(Func<CaseResult, Estimate> figure) =>
            parts.Select(part => figure(part.Result).Times(part.Weight)).Aggregate((sum, next) => sum.Plus(next));
    }
}
