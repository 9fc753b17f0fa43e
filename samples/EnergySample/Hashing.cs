using System.Security.Cryptography;
using Bench.Energy;
using BenchmarkDotNet.Attributes;

namespace EnergySample;

[EnergyDiagnoser]
[SimpleJob(id: "OutOfProcess")]
[InProcess]
public class Hashing
{
    private readonly byte[] data = new byte[16384];

    [Benchmark]
    public byte[] Sha256() => SHA256.HashData(data);

    [Benchmark]
    public byte[] Sha512() => SHA512.HashData(data);
}
