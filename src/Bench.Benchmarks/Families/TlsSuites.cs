using Bench.Core.Primitives;
using BenchmarkDotNet.Attributes;

namespace Bench.Benchmarks;

public class TlsSuites() : CatalogueBenchmark(Family.Tls)
{
    [Benchmark]
    public void ClientHandshake() => Run();

    [Benchmark]
    public void ServerHandshake() => Run();

    [Benchmark]
    public void ClientSession() => Run();

    [Benchmark]
    public void ServerSession() => Run();
}
