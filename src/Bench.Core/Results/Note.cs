namespace Bench.Core.Results;

/// <summary>A warning or a reason, kept as data so that it reaches every output.</summary>
/// <param name="Code">A stable word for scripts, as <c>broken</c> or <c>padded</c>.</param>
internal sealed record Note(string Code, string Text)
{
    public const string Broken = "broken";
    public const string Padded = "padded";

    /// <summary>No published test vector confirms the implementation.</summary>
    public const string Unverified = "unverified";

    /// <summary>The time is the median of calls that scatter, not their mean.</summary>
    public const string Median = "median";
    public const string Remark = "remark";

    /// <summary>Why a run or a case has no joules.</summary>
    public const string NoEnergy = "no-energy";
    public const string Assumed = "assumed";
    public const string Shared = "shared";

    /// <summary>The joules of an occasional call are its time at the power of the hot loop.</summary>
    public const string Derived = "derived";

    /// <summary>What the time of an occasional call includes.</summary>
    public const string Calls = "calls";
    public const string OtherLoad = "other-load";
    public const string Noisy = "noisy";

    /// <summary>Another process did much of the case's work while the worker waited.</summary>
    public const string OutOfProcess = "out-of-process";

    /// <summary>The library has hardware paths for x86, and ran its portable code on ARM64.</summary>
    public const string NoArmIntrinsics = "no-arm-intrinsics";

    /// <summary>The speed changed within a case's only launch. Only runs saved with one launch have it.</summary>
    public const string Trend = "trend";

    /// <summary>The machine was slow during nearly all of a case's timing.</summary>
    public const string Disturbed = "disturbed";

    /// <summary>The interval is not a 95 % promise about the next run.</summary>
    public const string FewLaunches = "few-launches";

    /// <summary>The timing loop's own call is a noticeable part of the figure.</summary>
    public const string Overhead = "overhead";

    /// <summary>A warning from the energy source itself.</summary>
    public const string Source = "source";
    public const string MeteringPlan = "metering-plan";

    /// <summary>Power changed with time under the load or after it, so the joules may not be the sustained ones.</summary>
    public const string Warming = "warming";

    /// <summary>A battery's level and rate disagree, or one of them is of no use.</summary>
    public const string Gauge = "gauge";

    /// <summary>The parts of a TLS side miss its whole.</summary>
    public const string Split = "split";

    public override string ToString() => $"{Code}: {Text}";
}
