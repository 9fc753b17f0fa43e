namespace Bench.Energy.Estimation;

/// <summary>Looks for signs that a figure is not the sustained power above the true rest.</summary>
internal static class WarmingCheck
{
    // A smaller doubt widens the interval without a warning.
    private const double WarningShare = 0.04;

    // What the probe showed is only a guide to another load.
    private const double ProbeFactor = 1.3;

    // This share of a slow rise may have been missed, since its end passes for drift.
    private const double MissedShare = 0.3;
    private const double MinMissedShare = 0.06;

    // What the device does while the source settles cannot be seen.
    private const double BlurSharePerSecond = 0.003;

    // A slow gauge may not show heat at all. However long its windows are, this much is allowed for that.
    private const double SlowGaugeShare = 0.03;

    // A doubt never takes the interval down to zero, since the load plainly draws power.
    private const double MaxShare = 0.8;

    // No more than this share of a figure comes from the probe. A part of the heat stays short of all of it.
    private const double MaxCorrectedShare = 0.5;
    private const double MaxPart = 0.99;

    // The halves of a load must differ by this share, and by some half-widths of the figure.
    private const double TrendShare = 0.04;
    private const double TrendHalfWidths = 3;

    private static readonly TimeRange FirstSeconds = new(0, 2);

    // Leakage that adds a quarter to a load's power, which is a fifth of the sustained.
    private static readonly DeviceResponse TypicalHeat = new(
        UnderLoad: [new(-0.2, 20, IsStep: false)],
        AfterLoad: [new(0.2, 60, IsStep: false)]
    );

    /// <param name="level">A slow gauge's level, where it is sound and the device could not be watched.</param>
    public static IEnumerable<Doubt> Doubts(
        SourceBehaviour behaviour,
        NetPowerEstimator estimator,
        NetPowerEstimator? level,
        IReadOnlyList<MeasurementRound> rounds,
        IReadOnlyList<NetPowerEstimate> estimates,
        NetPowerEstimate best,
        EstimateChoice choice
    ) =>
        new[]
        {
            Unsettled(behaviour, rounds, best),
            Unseen(behaviour, best),
            choice.PrefersPlateau ? Blurred(behaviour, rounds, best) : null,
            Trend(estimator, best),
            Edges(behaviour, estimates, best),
            LateLoad(level, best),
        }.OfType<Doubt>();

    /// <summary>What the device, as it was observed, had still to settle in these windows.</summary>
    private static Doubt? Unsettled(
        SourceBehaviour behaviour,
        IReadOnlyList<MeasurementRound> rounds,
        NetPowerEstimate best
    )
    {
        if (behaviour.Device is not { } device)
        {
            return null;
        }

        var (load, rest) = Excess(device, rounds, best);

        // Heat that a load lacks and heat that stays in the rest are the same heat, so together they are at most all.
        var all = Math.Max(-device.LoadExcess(FirstSeconds), device.RestExcess(FirstSeconds));
        var error = Math.Max(load - rest, -Math.Max(all, Math.Max(-load, rest)));

        // The figure is 1 + error times the truth. Turbo and a raised rest are not trusted to cancel.
        var share = Math.Max(Math.Abs(error), Math.Max(Math.Abs(load), Math.Abs(rest)));
        var text =
            $"there was no time for the device to settle: "
            + $"a probe drew {MeasurementWarning.Offset(load)} its sustained power "
            + $"this early in a load, and the rest was raised by {MeasurementWarning.Percent(rest)} of it, "
            + $"so the figure may be {MeasurementWarning.Offset(error)} the sustained one";
        var ofFigure = ProbeFactor * share / Math.Max(1 + error, 1 - MaxShare);
        var doubt = Widen(best, ofFigure, share > WarningShare ? text : null);

        // Turbo also changes the speed, which the probe does not show, so nothing can be put right while it lasts.
        return device.Heats && share > WarningShare && load <= 0 && all > 0
            ? WithHeat(doubt, best, all, -load / all, rest / all)
            : doubt;
    }

    /// <summary>How far such a device would be from settled, in the loads and in the rests, as shares.</summary>
    private static (double InLoad, double InRest) Excess(
        DeviceResponse device,
        IReadOnlyList<MeasurementRound> rounds,
        NetPowerEstimate best
    )
    {
        var settle = best.Signal.Lag.SettleSeconds;
        var load = rounds.Average(round =>
            device.LoadExcess(
                new TimeRange(
                    best.IsPlateau ? Math.Max(round.WarmUpSeconds, settle) : round.WarmUpSeconds,
                    round.WarmUpSeconds + round.LoadSeconds
                )
            )
        );
        var rest = rounds.Average(round =>
            device.RestExcess(
                new TimeRange(
                    round.After.Start + settle - round.Load.EndSeconds,
                    round.After.End - round.Load.EndSeconds
                )
            )
        );
        return (load, rest);
    }

    /// <summary>
    /// Adds the heat that hurried windows lack. Leakage grows with a load's power, so the probe's share holds for it.
    /// </summary>
    /// <param name="heatShare">All the heat, as a share of the sustained power.</param>
    /// <param name="lacking">The part of it that such a load lacks if it starts cold.</param>
    /// <param name="left">The part that is left in such a rest if it starts hot.</param>
    private static Doubt WithHeat(Doubt doubt, NetPowerEstimate best, double heatShare, double lacking, double left)
    {
        // As loads and rests alternate, a load ends at heat h = 1 − (1 − h·left)·lacking, and the next starts at h·left.
        (lacking, left) = (Math.Clamp(lacking, 0, MaxPart), Math.Clamp(left, 0, MaxPart));
        var inRest = left * (1 - lacking) / (1 - (lacking * left));
        var missing = Math.Min(heatShare * (((1 - inRest) * lacking) + inRest), MaxCorrectedShare);
        var sustained = best.Watts.Value / (1 - missing);
        var text =
            $"there was no time for the device to settle: the readings were {MeasurementWarning.Offset(-missing)} "
            + "the sustained power, judged by how a probe heated it, and the figure is raised to make up for that";
        return doubt with
        {
            Warning = new MeasurementWarning(MeasurementWarning.Warming, text),
            AddedWatts = sustained - best.Watts.Value,
            RaisedRestWatts = heatShare * inRest * sustained,
        };
    }

    /// <summary>What watching the device may have missed.</summary>
    private static Doubt? Unseen(SourceBehaviour behaviour, NetPowerEstimate best)
    {
        if (behaviour.Device is not { } device)
        {
            return null;
        }

        var text =
            $"power changed slowly by {MeasurementWarning.Percent(device.SlowShare)} under a probe or after it, "
            + "and there was no time to see it settle, so the figure may be below the sustained one";

        // A fan starts because the chip is hot, and its steps hide the leakage that the heat causes.
        var missed = Math.Max(MissedShare * device.SlowShare, device.Heats || device.HasFan ? MinMissedShare : 0);
        var blur = behaviour is { IsGauge: true, IsSlow: true }
            ? 0
            : BlurSharePerSecond * best.Signal.Lag.SettleSeconds;
        return device.IsIncomplete && device.SlowShare > WarningShare / 2
            ? Widen(best, device.SlowShare + MinMissedShare, text)
            : Widen(best, missed + blur, null);
    }

    /// <summary>What typical heat would do to these windows, behind a gauge that cannot show it.</summary>
    private static Doubt? Blurred(
        SourceBehaviour behaviour,
        IReadOnlyList<MeasurementRound> rounds,
        NetPowerEstimate best
    )
    {
        if (behaviour is not { IsGauge: true, IsSlow: true })
        {
            return null;
        }

        // From rest to rest, the heat that a load leaves behind makes up for what it lacked at first.
        var (load, rest) = Excess(TypicalHeat, rounds, best);
        var share = best.IsPlateau ? rest - load : rest;
        return Widen(best, Math.Max(SlowGaugeShare, share), null);
    }

    private static Doubt? Trend(NetPowerEstimator estimator, NetPowerEstimate best)
    {
        var watts = estimator.TrendWatts();
        var share = watts / best.Watts.Value;
        return Math.Abs(share) > TrendShare && Math.Abs(watts) > TrendHalfWidths * best.IndependentHalfWidth
            ? Widen(
                best,
                Math.Abs(share),
                $"power in the second half of the load was {MeasurementWarning.Offset(share)} that in the first"
            )
            : null;
    }

    /// <summary>Energy that the settled part of a load does not explain was used as it began, or after it.</summary>
    private static Doubt? Edges(
        SourceBehaviour behaviour,
        IReadOnlyList<NetPowerEstimate> estimates,
        NetPowerEstimate best
    )
    {
        var other = estimates.FirstOrDefault(estimate => estimate.Signal.Kind == best.Signal.Kind && estimate != best);
        var isPlateauKnownSettled = best.IsPlateau && behaviour.Device is not null;
        if (other is null || isPlateauKnownSettled || other.AgreesWith(best))
        {
            return null;
        }

        var (whole, plateau) = best.IsPlateau ? (other, best) : (best, other);
        var share = (whole.Watts.Value - plateau.Watts.Value) / best.Watts.Value;
        var text =
            $"the energy from rest to rest was {MeasurementWarning.Offset(share)} "
            + "what the settled part of the load explains";
        return Widen(best, ProbeFactor * Math.Abs(share), Math.Abs(share) > WarningShare ? text : null);
    }

    /// <summary>A level answers sooner than a slow rate, and so can show what the end of a load drew.</summary>
    private static Doubt? LateLoad(NetPowerEstimator? level, NetPowerEstimate best)
    {
        if (level?.OfSecondHalves() is not { } late)
        {
            return null;
        }

        var difference = late.Watts.Value - best.Watts.Value;
        var share = difference / best.Watts.Value;
        var text =
            $"power in the second half of the load was {MeasurementWarning.Offset(share)} the figure for all of it";
        var isClear = Math.Abs(difference) > double.Hypot(late.IndependentHalfWidth, best.IndependentHalfWidth);
        return isClear ? Widen(best, ProbeFactor * Math.Abs(share), text) : null;
    }

    private static Doubt Widen(NetPowerEstimate best, double share, string? text) =>
        new(
            text is null ? null : new MeasurementWarning(MeasurementWarning.Warming, text),
            Math.Min(share, MaxShare) * Math.Abs(best.Watts.Value)
        );
}
