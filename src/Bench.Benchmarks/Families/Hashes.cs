using Bench.Core.Primitives;
using BenchmarkDotNet.Attributes;

namespace Bench.Benchmarks;

public class Hashes() : CatalogueBenchmark(Family.Hash)
{
    [Benchmark]
    public void Hash() => Run();

    [Benchmark]
    public void Chain() => Run();
}
