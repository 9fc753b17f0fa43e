using Bench.Energy;
using BenchmarkDotNet.Running;
using EnergySample;

if (args is not ["action"])
{
    return BenchmarkRunner.Run<Hashing>(args: args).HasCriticalValidationErrors ? 1 : 0;
}

try
{
    var hashing = new Hashing();
    Console.WriteLine(Joulemeter.Measure(() => hashing.Sha256()));
    return 0;
}
catch (EnergySourceException error)
{
    Console.Error.WriteLine(error.Message);
    return 1;
}
