using Bench.Core.Primitives;
using BenchmarkDotNet.Attributes;

namespace Bench.Benchmarks;

public class Arithmetic() : CatalogueBenchmark(Family.Arithmetic)
{
    [Benchmark]
    public void ModAdd() => Run();

    [Benchmark]
    public void ModMul() => Run();

    [Benchmark]
    public void ModReduce() => Run();

    [Benchmark]
    public void ModInverse() => Run();

    [Benchmark]
    public void ModExp() => Run();

    [Benchmark]
    public void PointMul() => Run();
}
