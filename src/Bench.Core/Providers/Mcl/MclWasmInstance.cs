using Wasmtime;

namespace Bench.Core.Providers.Mcl;

/// <summary>
/// One instance of the WebAssembly module, with a memory and a mode of its own. One thread uses it at a time.
/// </summary>
internal sealed class MclWasmInstance : IMclInstance, IDisposable
{
    private const int FirstPages = 32;

    private readonly Store store;
    private readonly Memory memory;
    private readonly Instance instance;
    private readonly Dictionary<string, MclFunction> functions = [];

    public MclWasmInstance(Engine engine, Module module)
    {
        store = new Store(engine);
        memory = new Memory(store, FirstPages);
        instance = new Instance(store, module, memory);
        instance.GetAction("__wasm_call_ctors")!();
    }

    public MclFunction Function(string name)
    {
        if (!functions.TryGetValue(name, out var function))
        {
            var export = instance.GetFunction(name) ?? throw new MclException($"the module does not export {name}");
            function = Wrap(export);
            functions[name] = function;
        }

        return function;
    }

    public nint Allocate(int bytes) =>
        Function("malloc")(bytes) is not 0 and var address
            ? (nint)(uint)address
            : throw new MclException($"WebAssembly has no room for {bytes} bytes. Use a smaller size");

    public void Free(nint address) => Function("free")(address);

    public Span<byte> Memory(nint address, int bytes) => memory.GetSpan(address, bytes);

    public void Dispose() => store.Dispose();

    // Wasmtime's typed delegates neither box nor allocate, but need the exact signature.
    private static MclFunction Wrap(Function function) =>
        (function.Parameters.Count, function.Results.Count) switch
        {
            (1, 0) when function.WrapAction<int>() is { } call => Void((a, _, _, _) => call(a)),
            (2, 0) when function.WrapAction<int, int>() is { } call => Void((a, b, _, _) => call(a, b)),
            (3, 0) when function.WrapAction<int, int, int>() is { } call => Void((a, b, c, _) => call(a, b, c)),
            (4, 0) when function.WrapAction<int, int, int, int>() is { } call => Void(call),
            (1, 1) when function.WrapFunc<int, int>() is { } call => (a, _, _, _, _) => call((int)a),
            (2, 1) when function.WrapFunc<int, int, int>() is { } call => (a, b, _, _, _) => call((int)a, (int)b),
            (3, 1) when function.WrapFunc<int, int, int, int>() is { } call => (a, b, c, _, _) =>
                call((int)a, (int)b, (int)c),
            (5, 1) when function.WrapFunc<int, int, int, int, int, int>() is { } call => (a, b, c, d, e) =>
                call((int)a, (int)b, (int)c, (int)d, (int)e),
            _ => throw new MclException("a function of the module has an unexpected signature"),
        };

    private static MclFunction Void(Action<int, int, int, int> call) =>
        (a, b, c, d, _) =>
        {
            call((int)a, (int)b, (int)c, (int)d);
            return 0;
        };
}
