using Bench.Core.Primitives;
using BenchmarkDotNet.Attributes;

namespace Bench.Benchmarks;

public class KeyExchanges() : CatalogueBenchmark(Family.KeyExchange)
{
    [Benchmark]
    public void Keygen() => Run();

    [Benchmark]
    public void Agree() => Run();

    [Benchmark]
    public void Exchange() => Run();

    [Benchmark]
    public void Encapsulate() => Run();

    [Benchmark]
    public void Decapsulate() => Run();

    [Benchmark]
    public void Encrypt() => Run();

    [Benchmark]
    public void Decrypt() => Run();
}
