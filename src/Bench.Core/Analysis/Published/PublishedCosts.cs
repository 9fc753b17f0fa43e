using Bench.Core.Catalog;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Published;

/// <summary>What one operation cost on a published device; null for what its paper does not give.</summary>
/// <param name="Sources">The printed values behind it.</param>
internal sealed record PublishedCost(double? Seconds, double? Joules, IReadOnlyList<PublishedValue> Sources);

/// <summary>
/// A published device's cost of a case, asked for in the catalogue's names. Nothing is interpolated, and quoted figures
/// are left out.
/// </summary>
internal static class PublishedCosts
{
    public const string BothDirections = "encrypt-decrypt-mean";

    private const string OptimisedAes = "tables=4;unroll=full";

    private static readonly ILookup<(string Device, string Algorithm), PublishedValue> Index = PublishedData
        .Values.Where(value => !value.IsQuoted)
        .ToLookup(value => (value.Device, PublishedNames.Algorithm(value)));

    /// <summary>The provider and the threads play no part.</summary>
    public static PublishedCost? Find(string device, BenchCase benchCase) =>
        Find(device, benchCase.Algorithm, benchCase.Operation, benchCase.SizeBytes, benchCase.Variant);

    /// <param name="sizeBytes">
    /// Null for an operation without a message. A signature with a size includes hashing it.
    /// </param>
    public static PublishedCost? Find(
        string device,
        string algorithm,
        string operation,
        int? sizeBytes = null,
        string variant = ""
    )
    {
        // The two Rifà papers evidently describe one machine, and only the letter prints its bare signature costs.
        string[] devices = device is "hx2790" ? [device, "hx2790b"] : [device];
        var essential = PublishedNames.WithoutMethodSettings(variant);
        string[] variants = essential.Length == 0 ? ["", OptimisedAes] : [essential];
        string[] operations = operation is "encrypt" or "decrypt" ? [operation, BothDirections] : [operation];
        PublishedValue[][] candidates =
        [
            .. from id in devices
            from wantedVariant in variants
            from wantedOperation in operations
            select Index[(id, PublishedNames.FiledUnder(algorithm))]
                .Where(value =>
                    PublishedNames.Operation(value) == wantedOperation && PublishedNames.Variant(value) == wantedVariant
                )
                .ToArray(),
        ];
        var seconds = candidates
            .Select(values => Cost(values, sizeBytes, "time", "throughput"))
            .FirstOrDefault(cost => cost is not null);
        var joules = candidates
            .Select(values => Cost(values, sizeBytes, "energy", "data_per_energy"))
            .FirstOrDefault(cost => cost is not null);
        return seconds is null && joules is null
            ? null
            : new(seconds?.Amount, joules?.Amount, [.. seconds?.Sources ?? [], .. joules?.Sources ?? []]);
    }

    /// <summary>
    /// The sizes at which the paper prints a figure; none where it gives a line, a cost per byte or a bare cost.
    /// </summary>
    public static IReadOnlyList<int> Sizes(string device, string algorithm) =>
        [
            .. Index[(device, PublishedNames.FiledUnder(algorithm))]
                .Select(value => value.SizeBytes)
                .OfType<int>()
                .Distinct()
                .Order(),
        ];

    /// <summary>The catalogue's ids for which the device has some figure.</summary>
    public static IReadOnlyList<string> Algorithms(string device) =>
        [
            .. Index
                .Select(group => group.Key)
                .Where(key => key.Device == device || (device, key.Device) is ("hx2790", "hx2790b"))
                .Select(key => key.Algorithm)
                .Distinct()
                .Where(id => Catalogue.Builtin.Find(id) is not null),
        ];

    private static (double Amount, PublishedValue[] Sources)? Cost(
        PublishedValue[] values,
        int? size,
        string metric,
        string rateMetric
    )
    {
        PublishedValue? At(string name, int? bytes) =>
            Array.Find(values, value => value.Metric == name && value.SizeBytes == bytes);

        if (At(metric, size) is { } whole)
        {
            return (whole.Value, [whole]);
        }

        if (size is not { } bytes)
        {
            return null;
        }

        if ((At($"{metric}_per_byte", bytes) ?? At($"{metric}_per_byte", null)) is { } perByte)
        {
            return (perByte.Value * bytes, [perByte]);
        }

        if (At($"{metric}_slope", null) is { } slope)
        {
            return At($"{metric}_fixed", null) is { } constant
                ? (constant.Value + (slope.Value * bytes), [constant, slope])
                : (slope.Value * bytes, [slope]);
        }

        return (At(rateMetric, bytes) ?? At(rateMetric, null)) is { } rate ? (bytes / rate.Value, [rate]) : null;
    }
}
