using Bench.Core.Primitives;
using BenchmarkDotNet.Attributes;

namespace Bench.Benchmarks;

public class Macs() : CatalogueBenchmark(Family.Mac)
{
    [Benchmark]
    public void Mac() => Run();

    [Benchmark]
    public void KeySetup() => Run();
}
