using Bench.Core.Primitives;
using BenchmarkDotNet.Attributes;

namespace Bench.Benchmarks;

public class Signatures() : CatalogueBenchmark(Family.Signature)
{
    [Benchmark]
    public void Keygen() => Run();

    [Benchmark]
    public void Sign() => Run();

    [Benchmark]
    public void Verify() => Run();

    [Benchmark]
    public void Encrypt() => Run();

    [Benchmark]
    public void Decrypt() => Run();

    [Benchmark]
    public void Aggregate() => Run();

    [Benchmark]
    public void AggregateVerify() => Run();

    [Benchmark]
    public void FastAggregateVerify() => Run();
}
