using Bench.Core.Primitives;
using BenchmarkDotNet.Attributes;

namespace Bench.Benchmarks;

public class Pairings() : CatalogueBenchmark(Family.Pairing)
{
    [Benchmark]
    public void Pairing() => Run();

    [Benchmark]
    public void MillerLoop() => Run();

    [Benchmark]
    public void FinalExp() => Run();

    [Benchmark]
    public void G1Mul() => Run();

    [Benchmark]
    public void G2Mul() => Run();

    [Benchmark]
    public void HashToPoint() => Run();

    [Benchmark]
    public void HashToG1() => Run();

    [Benchmark]
    public void HashToG2() => Run();

    [Benchmark]
    public void Compress() => Run();

    [Benchmark]
    public void Decompress() => Run();

    [Benchmark]
    public void G2Compress() => Run();

    [Benchmark]
    public void G2Decompress() => Run();
}
