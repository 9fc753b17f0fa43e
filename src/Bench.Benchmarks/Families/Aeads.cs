using Bench.Core.Primitives;
using BenchmarkDotNet.Attributes;

namespace Bench.Benchmarks;

public class Aeads() : CatalogueBenchmark(Family.Aead)
{
    [Benchmark]
    public void Encrypt() => Run();

    [Benchmark]
    public void Decrypt() => Run();

    [Benchmark]
    public void KeySetup() => Run();
}
