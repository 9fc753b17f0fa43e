using Bench.Core.Primitives;
using BenchmarkDotNet.Attributes;

namespace Bench.Benchmarks;

public class KeyDerivations() : CatalogueBenchmark(Family.Kdf)
{
    [Benchmark]
    public void Derive() => Run();
}
