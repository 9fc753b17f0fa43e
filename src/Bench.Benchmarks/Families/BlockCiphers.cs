using Bench.Core.Primitives;
using BenchmarkDotNet.Attributes;

namespace Bench.Benchmarks;

public class BlockCiphers() : CatalogueBenchmark(Family.BlockCipher)
{
    [Benchmark]
    public void Encrypt() => Run();

    [Benchmark]
    public void Decrypt() => Run();

    [Benchmark]
    public void KeySetup() => Run();
}
