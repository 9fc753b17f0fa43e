using Bench.Core.Analysis.Comparison;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Studies.Claims;

/// <summary>A check's ratio on one device, with the noise that the measurements behind it give it.</summary>
internal sealed class CheckReading
{
    // Printed values that tie must not be told apart by the last bits of a division.
    private const double Rounding = 1e-9;

    // How far an input is moved to see what the ratio does, on the logarithm.
    private const double Nudge = 1e-4;

    private readonly SourcedEstimate? value;
    private readonly Dictionary<MeasuredInput, double> errorByInput = [];

    // Null where the ratio may be zero, negative or unbounded, and so decides nothing.
    private readonly LogRatio? error;

    public CheckReading(RatioCheck check, PublishedFigures device)
    {
        (Check, Device) = (check, device);
        value = check.Ratio.Read(device);
        error = new LogRatio(0, StandardError: 0, DegreesOfFreedom: 1, Rounding);
    }

    public CheckReading(RatioCheck check, MeasuredFigures device)
    {
        (Check, Device) = (check, device);
        HashSet<MeasuredInput> inputs = [];
        value = check.Ratio.Read(
            device.Substituting(input =>
            {
                inputs.Add(input);
                return Scaled(input, 1);
            })
        );
        IsDisturbed = value is not null && inputs.Any(input => input.IsDisturbed);
        error = value is { Low: > 0, High: < double.PositiveInfinity } ? Propagate(inputs, device) : null;
    }

    public RatioCheck Check { get; }

    public DeviceFigures Device { get; }

    public bool IsMeasured => value is not null;

    public bool IsDisturbed { get; }

    /// <summary>By the figure alone, whatever its interval.</summary>
    public bool IsInRange => value?.Value > Check.Min && value.Value < Check.Max;

    /// <summary>By the figure alone, whatever its interval.</summary>
    public bool IsInDirection => value?.Value > Check.Floor && value.Value < Check.Ceiling;

    /// <summary>With its 95 % interval, which is not corrected for the number of checks.</summary>
    public SourcedEstimate? Ratio =>
        value is null || Device.IsPublished ? value
        : error is null ? value with { Estimate = value.Estimate with { High = double.PositiveInfinity } }
        : value with { Estimate = Estimate.Exact(value.Value).WidenedToFactor(Math.Exp(error.High - Rounding)) };

    /// <summary>The cases that ran for the ratio, on this reading's library.</summary>
    public IEnumerable<BenchCase> Cases =>
        Device is MeasuredFigures measured
            ? new CaseCollector([Check.Ratio]).Cases.Select(measured.Actual).OfType<BenchCase>()
            : [];

    /// <summary>The providers whose code the ratio compares.</summary>
    public IReadOnlyList<string> Providers => [.. Cases.Select(one => one.Provider).Distinct()];

    /// <summary>The standard error that each measurement gives the ratio, on the logarithm.</summary>
    public IReadOnlyDictionary<MeasuredInput, double> ErrorByInput => errorByInput;

    /// <summary>Small where the ratio surely lies between the two.</summary>
    public double PValueInside(double low, double high) => Math.Max(PValueAbove(low), PValueBelow(high));

    /// <summary>Small where the ratio surely does not.</summary>
    public double PValueOutside(double low, double high) => Math.Min(PValueBelow(low), PValueAbove(high));

    private static SourcedEstimate Scaled(MeasuredInput input, double factor) =>
        SourcedEstimate.Exact(input.Figure.Value * factor, input.Figure.Provenance);

    private double PValueAbove(double limit) => value?.Value > limit ? PValueAgainst(limit) : 1;

    private double PValueBelow(double limit) => value?.Value < limit ? PValueAgainst(limit) : 1;

    private double PValueAgainst(double limit) =>
        error is null || IsDisturbed ? 1
        : double.IsInfinity(limit) ? 0
        : (error with { Value = Math.Log(value!.Value / limit) }).PValue;

    // The delta method: each input counts by how much it moves the ratio, so one that cancels out adds nothing.
    private LogRatio? Propagate(HashSet<MeasuredInput> inputs, MeasuredFigures device)
    {
        // What is left with exact inputs is the error of guided steps, fitted lines and shares.
        var total = NoiseModel.OfInterval(value!.Estimate);
        var (upwards, downwards) = (Rounding, Rounding);
        foreach (var moved in inputs)
        {
            var nudged = device.Substituting(input => Scaled(input, input == moved ? Math.Exp(Nudge) : 1));
            var slope = Math.Log((Check.Ratio.Read(nudged)?.Value ?? 0) / value.Value) / Nudge;
            var term = moved.Noise with { StandardError = Math.Abs(slope) * moved.Noise.StandardError };
            if (!double.IsFinite(term.StandardError))
            {
                return null;
            }

            errorByInput[moved] = term.StandardError;
            var sum = LogRatio.Between(1, total, 1, term);
            total = new Noise(sum.StandardError, sum.DegreesOfFreedom, Allowance: 0);
            upwards += Math.Max(0, slope) * term.Allowance;
            downwards += Math.Max(0, -slope) * term.Allowance;
        }

        // An allowance bounds the shift of one side against the other, as in a comparison of two cases.
        return new LogRatio(0, total.StandardError, total.DegreesOfFreedom, Math.Max(upwards, downwards));
    }
}
