using System.Runtime.InteropServices;
using Bench.Testing;

namespace Bench.Targets.Symmetric;

/// <summary>Compiles the driver for Crypto++ and loads it into this process, so that its turns can alternate with ours.</summary>
internal static unsafe class CryptoPlusPlusSeal
{
    /// <returns>A call that encrypts one message; null without a C++ compiler and Crypto++.</returns>
    public static Action? Load(int size)
    {
        if (Repository.FindTool("c++", "g++", "clang++") is not { } compiler)
        {
            return null;
        }

        using var folder = new TempFolder();
        var source = Path.Combine(Repository.Root, "benchmarks", "Bench.Targets", "Symmetric", "seal.cpp");
        if (
            ChildProcess
                .Run(compiler, "-O2", "-shared", "-fPIC", source, "-o", folder["seal.so"], "-lcryptopp")
                .ExitCode != 0
        )
        {
            return null;
        }

        var encrypt = NativeLibrary.GetExport(NativeLibrary.Load(folder["seal.so"]), "encrypt_message");
        var (input, output) = (new byte[size], new byte[size]);
        return () =>
        {
            fixed (
                byte* from = input,
                    to = output
            )
            {
                ((delegate* unmanaged<byte*, byte*, int, void>)encrypt)(from, to, size);
            }
        };
    }
}
