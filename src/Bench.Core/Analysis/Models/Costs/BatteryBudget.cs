namespace Bench.Core.Analysis.Models.Costs;

/// <summary>
/// What a battery gives up for some work: its own joules, and the device's base power for as long as it takes.
/// </summary>
internal sealed record BatteryBudget(double ChargeJoules, BasePower? Base)
{
    /// <summary>Where this is false, figures per charge are upper bounds.</summary>
    public bool IncludesBase(Cost? seconds) => Base is { IsWholeDevice: true } && seconds is not null;

    public Cost Of(Cost joules, Cost? seconds) => IncludesBase(seconds) ? joules + (seconds! * Base!.Watts) : joules;

    public double PerCharge(Cost joules, Cost? seconds) => ChargeJoules / Of(joules, seconds).Value;
}
