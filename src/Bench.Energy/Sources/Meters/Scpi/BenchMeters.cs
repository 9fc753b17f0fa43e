using System.Globalization;
using System.Text.RegularExpressions;
using Bench.Energy.Sources.Meters.Transports;

namespace Bench.Energy.Sources.Meters.Scpi;

/// <summary>The source <c>scpi</c>: reaches an instrument, asks what it is, and picks its dialect.</summary>
internal static partial class BenchMeters
{
    private const string Example = "scpi:192.168.1.20:5025,shunt=0.025,volts=4.1";
    private const string Cure =
        "Check that the meter is on, that no other program is connected to it, "
        + "and its address and port (often 5025) or baud rate. Behind a Prologix adapter, add gpib=22. "
        + "A WT310 works only over RS-232 or GPIB: its Ethernet is VXI-11 and its USB is USBTMC.";

    public static MeterConnector Plan(SourceSpec spec, MeterHost host)
    {
        var address = spec.RequiredAddress(Example);
        var gpib = spec.IntegerOption("gpib", 0, 30);
        var baud = spec.Baud() ?? (gpib is null ? 9600 : 115200);
        var rate = spec.Positive("rate");
        if (rate is < 1 or > 100_000)
        {
            throw new EnergyInputException("'rate=' takes 1 to 100000 samples a second.");
        }

        var shunt = Shunt.From(spec);
        var network = SerialName().IsMatch(address)
            ? default((string Host, int Port)?)
            : SplitAddress(address, gpib is null ? 5025 : PrologixAdapter.TcpPort);
        string? firstModel = null;
        return new MeterConnector(spec.WiredBoundary(), Cure, () =>
            host.Initialise(
                network is var (name, port) ? host.OpenTcp(name, port) : host.OpenSerial(address, baud),
                wire => gpib is { } number ? OverGpib(new PrologixAdapter(wire, number)) : Direct(wire)
            )
        );

        IMeter Direct(BufferedLink wire)
        {
            if (network is null)
            {
                // A serial line may still hold the end of an earlier conversation.
                wire.Discard(quietSeconds: 0.05);
            }

            return Identify(new ScpiInstrument(wire, network is null ? "\r\n" : "\n"), overSerial: network is null);
        }

        IMeter OverGpib(PrologixAdapter adapter) =>
            Hp3458A.IsAt(adapter) ? new Hp3458A(adapter, NeededShunt(), rate) : Identify(adapter, overSerial: false);

        IMeter Identify(ScpiInstrument instrument, bool overSerial) =>
            SameAsBefore(Model(instrument)) switch
            {
                "34465A" or "34470A" => new Keysight34465A(instrument, NeededShunt(), rate),
                "DMM6500" or "DAQ6510" or "DMM7510" => new KeithleyDmm6500(instrument, NeededShunt(), rate),
                var model when model.StartsWith("WT3", StringComparison.Ordinal) => new YokogawaWt310(
                    instrument,
                    shuntGiven: shunt is not null
                ),
                "XDM1041" or "XDM1241" or "XDM2041" => new OwonXdm1041(instrument, NeededShunt(), rate),
                _ => new PolledMultimeter(instrument, NeededShunt(), rate, overSerial),
            };

        string SameAsBefore(string model) =>
            model == (firstModel ??= model) ? model : throw new MeterException("another model of meter now answers");

        Shunt NeededShunt() => shunt ?? throw Shunt.Missing();
    }

    // The reply is maker, model, serial number, firmware. Only the model is kept. A byte that is not ASCII reads as a
    // question mark.
    private static string Model(ScpiInstrument instrument) =>
        instrument.Query("*IDN?").ToUpperInvariant().Split(',') is [var maker, var model, ..]
        && maker.Count(char.IsAsciiLetter) > 1
        && !model.Any(letter => letter is '?' or < ' ')
            ? model.Replace("MODEL", "", StringComparison.Ordinal).Trim()
            : throw new MeterException("what answered is not a SCPI instrument");

    private static (string Host, int Port) SplitAddress(string address, int usualPort)
    {
        var match = HostAndPort().Match(address);
        var port = match.Groups["port"].Success
            ? int.Parse(match.Groups["port"].Value, CultureInfo.InvariantCulture)
            : usualPort;
        return
            match.Success
            && port is > 0 and < 65536
            && Uri.CheckHostName(match.Groups["host"].Value) != UriHostNameType.Unknown
            ? (match.Groups["host"].Value, port)
            : throw new EnergyInputException(
                "The meter's address is neither HOST:PORT nor a serial port such as COM3 or /dev/ttyUSB0. "
                    + $"Write it as in {Example}."
            );
    }

    [GeneratedRegex(@"^(?:COM[0-9]+$|[/\\]|\.\.?/)", RegexOptions.IgnoreCase)]
    private static partial Regex SerialName();

    [GeneratedRegex(
        @"^(?:tcp://)?(?:\[(?<host>[^\]]+)\]|(?<host>[^:/]+))(?::(?<port>[0-9]{1,5}))?$",
        RegexOptions.IgnoreCase
    )]
    private static partial Regex HostAndPort();
}
