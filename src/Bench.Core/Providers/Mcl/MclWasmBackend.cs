using System.Collections.Concurrent;
using Wasmtime;

namespace Bench.Core.Providers.Mcl;

/// <summary>
/// The module from npm's <c>mcl-wasm</c>, which the build embeds, run by Wasmtime. Every borrower has an instance to
/// itself.
/// </summary>
internal sealed class MclWasmBackend : MclBackend
{
    public const string PackageVersion = "2.4.1";

    private const string Resource = "mcl.wasm";

    private readonly Lazy<Engine> engine = new(StartEngine);
    private readonly Lazy<Module> module;
    private readonly ConcurrentDictionary<MclMode, ConcurrentBag<IMclInstance>> idle = new();

    public MclWasmBackend() => module = new Lazy<Module>(Compile);

    public override string Provider => Primitives.Provider.MclWasm;

    public override string Remark => "mcl as WebAssembly, several times slower than native mcl.";

    public override string? Version =>
        GetUnavailableReason() is null
            ? $"mcl-wasm {PackageVersion} (embedded WebAssembly) on Wasmtime {WasmtimeVersion}"
            : null;

    private static string? WasmtimeVersion => typeof(Engine).Assembly.GetName().Version?.ToString(3);

    /// <summary>Null if the build could not embed it.</summary>
    public static Stream? OpenModule() => typeof(MclWasmBackend).Assembly.GetManifestResourceStream(Resource);

    // Compiling the module takes half a second, which a mere listing should not pay.
    public override string? GetUnavailableReason()
    {
        using var embedded = OpenModule();
        if (embedded is null)
        {
            return "this build holds no mcl module, because npm was missing or could not fetch mcl-wasm "
                + $"{PackageVersion}. Install Node.js with npm and build again while online";
        }

        try
        {
            _ = engine.Value;
            return null;
        }
        catch (Exception error) when (error is DllNotFoundException or BadImageFormatException)
        {
            return "Wasmtime's native library would not load. It exists for x64 and ARM64 on Windows, macOS and "
                + "Linux with glibc; elsewhere use the provider mcl";
        }
    }

    public override IMclInstance Rent(MclMode mode)
    {
        if (!Idle(mode).TryTake(out var instance))
        {
            instance = new MclWasmInstance(engine.Value, module.Value);
            mode.ApplyTo(instance);
        }

        return instance;
    }

    public override void Return(IMclInstance instance, MclMode mode) => Idle(mode).Add(instance);

    // On macOS, Wasmtime's Mach ports would take the exceptions that .NET relies on.
    private static Engine StartEngine() =>
        new(OperatingSystem.IsMacOS() ? new Config().WithMacosMachPorts(false) : new Config());

    private ConcurrentBag<IMclInstance> Idle(MclMode mode) => idle.GetOrAdd(mode, _ => []);

    private Module Compile()
    {
        using var embedded = OpenModule() ?? throw new MclException(GetUnavailableReason()!);
        return Module.FromStream(engine.Value, "mcl", embedded);
    }
}
