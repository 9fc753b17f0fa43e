using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.Symmetric;

/// <summary>Times and checks a hash of one message, or a chain of hashes.</summary>
/// <param name="links">The chain's length; null for a plain hash.</param>
internal sealed class HashImplementation(HashAlgorithmDefinition hash, DigestFactory source, int? links)
    : Implementation(source.Provider),
        IHasFirstCall
{
    private const int MaxChainLength = 1_000_000;

    public override IReadOnlyList<Operation> Operations => [links is null ? new("hash", SizeStep: 1) : new("chain")];

    public override string? Remark =>
        links is null ? null : $"One operation is a chain of {links} hashes, each of the digest before it.";

    public override IReadOnlyDictionary<string, int> Footprint
    {
        get
        {
            var footprint = new Dictionary<string, int> { ["digest"] = hash.DigestBytes, ["state"] = hash.StateBytes };
            if (hash.TableBytes is { } tables)
            {
                footprint["tables"] = tables;
            }

            return footprint;
        }
    }

    /// <summary>The same hash or chain from another provider.</summary>
    public HashImplementation With(DigestFactory other) => new(hash, other, links);

    public override string? GetUnavailableReason() =>
        Availability.GetUnavailableReason(() =>
        {
            using var digest = source.CreateHash();
            digest.Compute([], new byte[hash.DigestBytes]);
        });

    public override bool Accepts(Vector vector) => ChainLengthOf(vector) is > 0 and <= MaxChainLength;

    public override void CheckKnownAnswer(Vector vector)
    {
        var digestBytes = hash.IsExtendable && vector.Output.Length > 0 ? vector.Output.Length : hash.DigestBytes;
        using var workload = Create(vector.Input, ChainLengthOf(vector), digestBytes, digest =>
            WrongAnswerException.ThrowIfDifferent("the digest", vector.Output, digest)
        );
        for (var message = 0; message < 2; message++)
        {
            workload.Run();
            workload.VerifyLastResult();
        }
    }

    public override void CheckMonteCarlo(Vector vector)
    {
        using var digest = source.CreateHash();
        HashMonteCarlo.Check(vector, digest, hash.DigestBytes);
    }

    public override Workload CreateWorkload(Operation operation, int size) => PrepareFirstCall(operation, size, [])();

    public Func<Workload> PrepareFirstCall(Operation operation, int size, byte[] input)
    {
        var message = SampleData.Message(links is null ? size : hash.DigestBytes);
        return () => Create(message, links ?? 1, hash.DigestBytes, Confirm);

        void Confirm(byte[] digest)
        {
            using var referenceImplementation = new DigestWorkload(
                hash.CreateReferenceImplementation(source, other => other.CreateHash()),
                null,
                message,
                links ?? 1,
                hash.DigestBytes,
                expected => WrongAnswerException.ThrowIfDifferent("the last timed digest", expected, digest)
            );
            referenceImplementation.Run();
            referenceImplementation.VerifyLastResult();
        }
    }

    private int ChainLengthOf(Vector vector) => links is null ? 1 : vector.GetInt32("links");

    private DigestWorkload Create(byte[] message, int length, int digestBytes, Action<byte[]> confirm) =>
        new(source.CreateHash(), null, message, length, digestBytes, confirm);
}
