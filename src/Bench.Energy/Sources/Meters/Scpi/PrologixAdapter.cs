using System.Text;
using Bench.Energy.Sources.Meters.Transports;

namespace Bench.Energy.Sources.Meters.Scpi;

/// <summary>
/// An instrument on GPIB, behind a Prologix adapter. Lines that begin with <c>++</c> are the adapter's own.
/// </summary>
internal sealed class PrologixAdapter : ScpiInstrument
{
    public const int TcpPort = 1234;
    private const double QuietSeconds = 0.1;

    public PrologixAdapter(BufferedLink wire, int address)
        : base(wire, "\n")
    {
        // Unless told not to, the adapter writes every setting to its EEPROM.
        foreach (
            var setting in (string[])
                [
                    "savecfg 0",
                    "mode 1",
                    "auto 0",
                    "eos 3",
                    "eoi 1",
                    "eot_enable 0",
                    "read_tmo_ms 2000",
                    $"addr {address}",
                ]
        )
        {
            Tell(setting);
        }

        Interrupt();
    }

    // An unescaped plus would be dropped. Our commands hold none of the other three bytes that need escaping.
    public override void Send(string command) => base.Send(command.Replace("+", "\u001b+", StringComparison.Ordinal));

    public override void RequestReply() => Tell("read eoi");

    /// <summary>Stops an instrument that is talking, and throws away what it has said.</summary>
    public void Interrupt()
    {
        Tell("clr");
        Wire.Discard(QuietSeconds);
    }

    public override void Dispose()
    {
        MeterException.Ignore(() => Tell("loc"));
        base.Dispose();
    }

    private void Tell(string command) => Wire.Send(Encoding.ASCII.GetBytes($"++{command}\n"));
}
