using Bench.Energy.Sources.Meters.Lines;
using Bench.Energy.Sources.Meters.Plugs;
using Bench.Energy.Sources.Meters.Scpi;
using Bench.Energy.Sources.Meters.Usb;

namespace Bench.Energy.Sources.Meters;

/// <summary>External meters. The user names them; they are never searched for on the network.</summary>
internal static class MeterSources
{
    public static IReadOnlyList<SourceKind> KindsOn(Func<Timeline, MeterHost> makeHost)
    {
        return
        [
            Kind(
                "scpi",
                "scpi:HOST:PORT,shunt=OHMS,volts=V[,rate=HZ][,range=V][,gpib=N][,baud=N][,boundary=NAME]",
                ["shunt", "volts", "rate", "range", "gpib", "baud", "boundary"],
                BenchMeters.Plan
            ),
            Kind("km003c", "km003c[:PORT][,rate=HZ]", ["rate"], Km003c.Plan),
            Kind("fnb58", "fnb58", [], Fnb58.Plan),
            Kind(
                "shelly",
                "shelly:URL[,user=NAME][,password=TEXT][,channel=N][,certificate=SHA256|any]",
                ["user", "password", "channel", "certificate"],
                Shelly.Plan
            ),
            Kind(
                "tasmota",
                "tasmota:URL[,user=NAME][,password=TEXT][,channel=N][,certificate=SHA256|any]",
                ["user", "password", "channel", "certificate"],
                Tasmota.Plan
            ),
            Kind(
                "serial",
                "serial:PORT[,baud=N][,unit=UNIT][,volts=V][,boundary=NAME]",
                ["baud", "unit", "volts", "boundary"],
                LineMeter.PlanSerial
            ),
            Kind(
                "command",
                "command:PROGRAM [ARGUMENTS][,unit=UNIT][,volts=V][,boundary=NAME]",
                ["unit", "volts", "boundary"],
                LineMeter.PlanCommand
            ),
        ];

        SourceKind Kind(
            string name,
            string usage,
            string[] options,
            Func<SourceSpec, MeterHost, MeterConnector> plan
        ) => new(name, usage, options, (spec, timeline) =>
            {
                var host = makeHost(timeline);
                return new MeterSource(name, plan(spec, host), host);
            });
    }
}
