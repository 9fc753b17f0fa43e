namespace Bench.Energy.Platform.Windows;

/// <summary>
/// A battery device, which is a bay: it may be empty, and its tag names the battery that is in it now.
/// </summary>
internal sealed class BatterySlot(string path, IDriver driver) : IDisposable
{
    private (uint Tag, string Id, BatteryInformation Information)? fitted;

    /// <param name="battery">Null when the bay is empty.</param>
    /// <returns>False when the driver gives no answer.</returns>
    public bool TryRead(out WindowsBattery? battery)
    {
        var hadTag = fitted is not null;
        var error = Read(out battery);
        if (hadTag && IsGone(error))
        {
            error = Read(out battery);
        }

        return error == 0 || IsGone(error);
    }

    public void Dispose() => driver.Dispose();

    // An empty bay and a stale tag give the same errors; which of the two depends on the release of Windows.
    private static bool IsGone(int error) => error is Win32Constants.NotFound or Win32Constants.NoSuchDevice;

    private int Read(out WindowsBattery? battery)
    {
        battery = null;
        if (fitted is null && Identify() is not 0 and var failure)
        {
            return failure;
        }

        var (tag, id, information) = fitted!.Value;
        var error = driver.Query(
            Win32Constants.QueryStatus,
            new BatteryWait { BatteryTag = tag, Timeout = 0 },
            out BatteryStatus status
        );
        fitted = IsGone(error) ? null : fitted;
        battery =
            error == 0
                ? new WindowsBattery(
                    id,
                    information.Capabilities,
                    status.PowerState,
                    information.FullChargedCapacity,
                    status.Capacity,
                    status.Rate
                )
                : null;
        return error;
    }

    private int Identify()
    {
        const uint NoWait = 0;
        var error = driver.Query(Win32Constants.QueryTag, NoWait, out uint tag);
        if (error != 0 || tag == Win32Constants.NoTag)
        {
            return error != 0 ? error : Win32Constants.NotFound;
        }

        // Two bays may hold equal tags, so the path is part of the name.
        error = driver.Query(
            Win32Constants.QueryInformation,
            new BatteryQuery { BatteryTag = tag, InformationLevel = Win32Constants.BatteryInformationLevel },
            out BatteryInformation information
        );
        fitted = error == 0 ? (tag, $"{path}#{tag}", information) : null;
        return error;
    }
}
