using Bench.Energy.Sources;
using Bench.Energy.Sources.Meters;
using Bench.Energy.Sources.Meters.Transports;

namespace Bench.Energy.Platform;

/// <summary>Gives external meters the services that differ between operating systems.</summary>
internal sealed class DeviceMeterHost(Timeline timeline) : MeterHost(timeline)
{
    public override ILink StartProgram(IReadOnlyList<string> words) => new ProgramLink(words);

    public override IBatteries OpenBatteries() => new TimeLimitedBatteries(IPlatform.Current.FindBatteries);
}
