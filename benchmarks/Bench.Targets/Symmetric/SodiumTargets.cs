using System.Diagnostics;
using System.Runtime.InteropServices;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Providers.Sodium;
using Bench.Testing;

namespace Bench.Targets.Symmetric;

/// <summary>Provider sodium beside a C loop over the same file of libsodium, at 16 KiB: our time over C's.</summary>
internal sealed class SodiumTargets : ITargetGroup
{
    private const int Size = 16 << 10;
    private const int CallsPerLoop = 100;

    private static readonly (string Id, string Symbol)[] Loops =
    [
        ("aes-256-gcm", "loop_gcm"),
        ("chacha20-poly1305", "loop_chacha"),
        ("sha256", "loop_sha256"),
        ("blake2b-512", "loop_blake2b"),
    ];

    public string Name => "sodium";

    public IEnumerable<Target> Measure()
    {
        var library = CompileLoops();
        foreach (var (id, symbol) in Loops)
        {
            var target = new Target($"sodium {id} / C loop", double.NaN, AtLeast: 0.95, AtMost: 1.05);
            if (library is null)
            {
                yield return target with
                {
                    Detail = "needs Linux and a C compiler",
                };
                continue;
            }

            var times = Interleaved.Times(Ours(id), InC(library.Value, symbol), pairs: 61, turnSeconds: 0.01);
            yield return target with
            {
                Measured = times.Ratio,
                Detail = $"{times.First / CallsPerLoop:F0} against {times.Second / CallsPerLoop:F0} ns",
            };
        }
    }

    private static Action Ours(string id)
    {
        var implementation = Catalogue
            .Builtin.Find(id)!
            .Implementations.Single(each => each is { Provider: Provider.Sodium, Variant: "" });
        var workload = implementation.CreateWorkload(implementation.Operations[0], Size);
        return () =>
        {
            for (var call = 0; call < CallsPerLoop; call++)
            {
                workload.Run();
            }
        };
    }

    private static unsafe Action InC(nint library, string symbol)
    {
        var loop = NativeLibrary.GetExport(library, symbol);
        return () => ((delegate* unmanaged<int, void>)loop)(CallsPerLoop);
    }

    // It links to the file that this process has loaded, so both sides run the same code.
    private static nint? CompileLoops()
    {
        if (
            Repository.FindTool("cc", "gcc", "clang") is not { } compiler
            || SodiumLibrary.UnavailableReason is not null
        )
        {
            return null;
        }

        using var process = Process.GetCurrentProcess();
        var files = process.Modules.Cast<ProcessModule>().Select(module => module.FileName);
        var sodium = files.FirstOrDefault(file => file.Contains("libsodium", StringComparison.Ordinal));
        if (sodium is null)
        {
            return null;
        }

        using var folder = new TempFolder();
        var source = Path.Combine(Repository.Root, "benchmarks", "Bench.Targets", "Symmetric", "sodium-loop.c");
        var compiled = ChildProcess.Run(compiler, "-O2", "-shared", "-fPIC", source, sodium, "-o", folder["loops.so"]);
        return compiled.ExitCode == 0 ? NativeLibrary.Load(folder["loops.so"]) : null;
    }
}
