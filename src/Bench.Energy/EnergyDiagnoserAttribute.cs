using Bench.Energy.Diagnosing;
using BenchmarkDotNet.Configs;

namespace Bench.Energy;

/// <summary>Adds joules per operation and watts, both above idle, to a BenchmarkDotNet summary.</summary>
/// <param name="source">
/// As <c>battery</c> or <c>shelly:URL</c>. By default the variable <c>BENCH_ENERGY_SOURCE</c>, or else the device's
/// best sensor.
/// </param>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Assembly)]
public sealed class EnergyDiagnoserAttribute(string? source = null) : Attribute, IConfigSource
{
    /// <summary>The diagnoser and its columns, to add to a configuration that is built in code.</summary>
    public IConfig Config { get; } =
        ManualConfig.CreateEmpty().AddDiagnoser(new EnergyDiagnoser(source)).AddColumn([.. EnergyColumn.All]);
}
