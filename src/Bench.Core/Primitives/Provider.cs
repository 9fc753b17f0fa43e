namespace Bench.Core.Primitives;

/// <summary>Whose code runs.</summary>
internal static class Provider
{
    public const string BouncyCastle = "bc";
    public const string System = "system";
    public const string Sodium = "sodium";
    public const string Builtin = "builtin";
    public const string Mcl = "mcl";
    public const string MclWasm = "mcl-wasm";

    public static IReadOnlyList<string> All { get; } = [BouncyCastle, System, Sodium, Builtin, Mcl, MclWasm];
}
