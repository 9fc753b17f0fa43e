namespace Bench.Energy.Platform.Linux;

/// <summary>A file that counts microjoules, and starts again from zero at <paramref name="range"/>.</summary>
internal sealed class WrappingCounter(SysfsFile file, long? range)
{
    /// <summary>A fall that would need more than this to be a wrap is a reset, as after a suspend.</summary>
    private const double MaxWatts = 1000;

    private (long Microjoules, double Seconds)? last;
    private long used;

    public RailValue? Read(double seconds)
    {
        if (file.ReadNumber() is not (>= 0 and var count))
        {
            return null;
        }

        var (before, then) = last ?? (count, seconds);
        last = (count, seconds);
        var step = count >= before ? count - before : range - before + count;
        var isReset = count < before && !(step >= 0 && step / 1e6 <= MaxWatts * (seconds - then + 1));
        used += isReset ? 0 : step!.Value;
        return new RailValue(used / 1e6, null, isReset ? RailValue.Reset : null);
    }
}
