using Bench.Core.Primitives;
using BenchmarkDotNet.Attributes;

namespace Bench.Benchmarks;

public class PasswordHashes() : CatalogueBenchmark(Family.PasswordHash)
{
    [Benchmark]
    public void Derive() => Run();
}
