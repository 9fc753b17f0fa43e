namespace Bench.Energy.Estimation;

/// <summary>How long to let a device warm up and cool down. The planner takes the first that it can afford.</summary>
internal static class DeviceWaits
{
    // The waits for the device are cut to these shares, one after another, until a measurement fits its limit.
    private static readonly double[] AffordableShares = [1, 0.8, 0.65, 0.5, 0.4, 0.3, 0.2, 0.1, 0.05];

    // Turbo may come and go while a source takes this long to settle.
    private const double BlurringSettleSeconds = 8;

    // A device that cannot be watched gets this long to warm up and to cool. Turbo budgets last up to 56 s, and most
    // fans stop within a minute.
    private const double HiddenDeviceSeconds = 60;

    // Heat fades more slowly, so where there is time the rest is this long, the source's own wait included.
    private const double HiddenHeatRestSeconds = 120;

    /// <summary>The waits that the device needs, then ever shorter ones. None for a device that needs none.</summary>
    /// <param name="settle">What the source itself needs, in seconds.</param>
    public static IEnumerable<Settling> LongestFirst(SourceBehaviour behaviour, double settle, MeterGoal goal)
    {
        if (!goal.IsSteady)
        {
            return [];
        }

        var hasTime = goal is { LimitSeconds: null, WindowSeconds: null };
        var canWaitOutBlur = hasTime && settle > BlurringSettleSeconds;
        var takesPrecautions = behaviour.BlursDevice && (behaviour.IsSlow || canWaitOutBlur);
        var precautions = takesPrecautions ? Precautions(behaviour.Device, settle) : [];
        return behaviour.Device switch
        {
            { SettlesAtOnce: false } device => [.. precautions, .. AsObserved(device, settle, hasTime)],
            not null when canWaitOutBlur => [.. precautions, new(settle, WarmUpSeconds: settle)],
            _ => precautions,
        };
    }

    private static Settling[] Precautions(DeviceResponse? seen, double settle)
    {
        var warmUp = Math.Max(settle + HiddenDeviceSeconds, seen?.WarmUpSeconds ?? 0);
        var rest = Math.Max(settle + HiddenDeviceSeconds, seen?.CoolDownSeconds ?? 0);
        var shorter = new Settling(settle, warmUp, rest - settle) { IsPrecaution = true };
        return [shorter with { CoolDownSeconds = Math.Max(rest, HiddenHeatRestSeconds) - settle }, shorter];
    }

    private static IEnumerable<Settling> AsObserved(DeviceResponse device, double settle, bool hasTime)
    {
        foreach (var share in AffordableShares)
        {
            // The longer wait is cut first.
            var longest = share * Math.Max(device.WarmUpSeconds, device.CoolDownSeconds);
            var warmUp = Math.Max(settle, Math.Min(device.WarmUpSeconds, longest));
            yield return new(settle, warmUp, Math.Max(0, Math.Min(device.CoolDownSeconds, longest) - settle))
            {
                LeastIdleSeconds = hasTime && device.WasInterrupted ? MeasurementPlanner.MinLoneLoadSeconds : 0,
            };
        }
    }
}
