using Bench.Core.Catalog;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Models.Costs;

/// <summary>What the device draws with no cryptography running, in some state.</summary>
/// <param name="IsWholeDevice">False for a processor's rail, which says nothing of what the battery gives up.</param>
internal sealed record BasePower(string Label, double Watts, bool IsWholeDevice = true);

/// <summary>
/// All that the models know of one device, whether from a saved run or from a paper. Its joules have one boundary.
/// </summary>
internal sealed record CostTable(string Name, IReadOnlyList<ImplementationCosts> Implementations)
{
    /// <summary>The device's id, where the figures are a paper's.</summary>
    public string? PublishedId { get; init; }

    /// <summary>Null where there are no joules.</summary>
    public string? Boundary { get; init; }

    public bool IsAssumed { get; init; }

    /// <summary>The first is the one used unless the user chooses.</summary>
    public IReadOnlyList<BasePower> BasePowers { get; init; } = [];

    public Radio? Radio { get; init; }

    public double? ChargeJoules { get; init; }

    /// <summary>Where a paper gives the battery without its voltage.</summary>
    public double? ChargeMilliampHours { get; init; }

    /// <summary>The <c>--energy</c> that the run was given.</summary>
    public string EnergyOption { get; init; } = "auto";

    public IReadOnlyList<string> Warnings { get; init; } = [];

    public bool Has(CostUnit unit) =>
        Implementations.Any(candidate => candidate.Curves.Keys.Any(key => key.Unit == unit));

    /// <summary>A sentence on how to get what is missing.</summary>
    public string HowToMeasure(IEnumerable<string> algorithms, IEnumerable<string> operations, params double[] sizes) =>
        PublishedId is not null
            ? "The paper does not print it."
            : $"Measure it with: {Command(algorithms, operations, sizes)}";

    /// <summary>
    /// Only the catalogue's names and plain words reach it, whatever a saved run holds, so that it is safe to paste.
    /// </summary>
    public string Command(IEnumerable<string> algorithms, IEnumerable<string> operations, params double[] sizes)
    {
        var names = algorithms.Select(name => Catalogue.Builtin.Find(name)?.Id).OfType<string>().Distinct();
        var sizeList = string.Join(
            ',',
            sizes
                .Distinct()
                .Order()
                .Select(size => ByteSize.Format((int)Math.Clamp(size, 1, ByteSize.MaxBytes)).Replace(" ", ""))
        );
        return $"cryptobench run {string.Join(' ', names)} --op "
            + $"{string.Join(',', operations.Where(IsPlain).Distinct())}"
            + (sizeList.Length > 0 ? $" --size {sizeList}" : "")
            + (
                EnergyOption is not ("auto" or "none" or "") && IsPlain(EnergyOption) ? $" --energy {EnergyOption}" : ""
            );

        static bool IsPlain(string text) =>
            text.All(letter => char.IsAsciiLetterOrDigit(letter) || "-_.,:=/".Contains(letter));
    }

    /// <summary>Joules as time at a power that the user typed, in place of any that were measured.</summary>
    public CostTable WithAssumedPower(double watts) =>
        this with
        {
            Implementations =
            [
                .. Implementations.Select(candidate =>
                    candidate with
                    {
                        Curves = candidate
                            .Curves.Where(entry => entry.Key.Unit == CostUnit.Time)
                            .SelectMany(entry =>
                                new[]
                                {
                                    entry,
                                    KeyValuePair.Create(
                                        (entry.Key.Operation, CostUnit.Joules),
                                        AtPower(entry.Value, watts)
                                    ),
                                }
                            )
                            .ToDictionary(),
                    }
                ),
            ],
            Boundary = "assumed",
            IsAssumed = true,
        };

    private static CostCurve AtPower(CostCurve time, double watts) =>
        new([.. time.Points.Select(point => (point.Bytes, (point.Cost * watts).WithProvenance(Provenance.Assumed)))])
        {
            PrintedLine = time.PrintedLine is { } line ? new CostLine(line.Fixed * watts, line.PerByte * watts) : null,
        };
}
