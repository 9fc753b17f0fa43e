namespace Bench.Core.Providers.Mcl;

/// <summary>
/// The native library. It has one mode for the whole process, so any number of borrowers share it in the present mode,
/// and one that needs another mode waits until they have all gone. Calls themselves take no lock.
/// </summary>
/// <param name="find">Throws <see cref="MclException"/> if there is no library.</param>
internal sealed class MclNativeBackend(Func<MclNativeInstance> find) : MclBackend
{
    private static readonly TimeSpan ModeChangeTimeout = TimeSpan.FromMinutes(2);

    private readonly Lazy<MclNativeInstance> library = new(find);
    private readonly object gate = new();
    private MclMode? currentMode;
    private int borrowers;
    private Lazy<string?>? unavailableReason;

    public override string Provider => Primitives.Provider.Mcl;

    public override string Remark => $"Native {Version ?? "mcl"}.";

    public override string? Version =>
        GetUnavailableReason() is null
            ? $"mcl {FormatVersion(library.Value.Function("mclBn_getVersion")())} ({library.Value.FileName})"
            : null;

    public override string? GetUnavailableReason() =>
        LazyInitializer.EnsureInitialized(ref unavailableReason, () => new Lazy<string?>(Probe)).Value;

    public override IMclInstance Rent(MclMode mode)
    {
        lock (gate)
        {
            while (currentMode != mode && borrowers > 0)
            {
                if (!Monitor.Wait(gate, ModeChangeTimeout))
                {
                    throw new InvalidOperationException(
                        "Native mcl holds one curve at a time, and a workload on another curve has not been disposed."
                    );
                }
            }

            if (currentMode != mode)
            {
                currentMode = null;
                mode.ApplyTo(library.Value);
                currentMode = mode;
            }

            borrowers++;
            return library.Value;
        }
    }

    public override void Return(IMclInstance instance, MclMode mode)
    {
        lock (gate)
        {
            borrowers--;
            Monitor.PulseAll(gate);
        }
    }

    // 0x306 is 3.06. Builds that number themselves in another way are shown as they are.
    private static string FormatVersion(int version) =>
        version is >= 0x100 and < 0x1000 ? $"{version >> 8:x}.{version & 0xff:x2}" : $"0x{version:x}";

    private string? Probe()
    {
        try
        {
            library.Value.Function("mclBn_getVersion");
            new MclPairing(this, MclParameters.Bls12381).Dispose();
            return null;
        }
        catch (MclException error)
        {
            return library.IsValueCreated ? $"{library.Value.FileName} {error.Message}" : error.Message;
        }
    }
}
