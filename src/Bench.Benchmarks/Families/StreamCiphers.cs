using Bench.Core.Primitives;
using BenchmarkDotNet.Attributes;

namespace Bench.Benchmarks;

public class StreamCiphers() : CatalogueBenchmark(Family.StreamCipher)
{
    [Benchmark]
    public void Encrypt() => Run();

    [Benchmark]
    public void Decrypt() => Run();

    [Benchmark]
    public void Keystream() => Run();

    [Benchmark]
    public void KeySetup() => Run();
}
