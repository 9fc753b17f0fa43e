using Bench.Energy.Sources.Meters.Transports;

namespace Bench.Energy.Sources.Meters;

/// <summary>
/// All that the meters need from this machine. Tests override it to put a fake at the far end of a link.
/// </summary>
internal abstract class MeterHost(Timeline timeline)
{
    public Timeline Timeline => timeline;

    /// <summary>How long a connection or one whole reply may take.</summary>
    public virtual double ReplySeconds => 3;

    public virtual ILink OpenTcp(string host, int port) => new TcpLink(host, port, ReplySeconds);

    public virtual ILink OpenSerial(string port, int baud) => new SerialLink(port, baud, ReplySeconds);

    public virtual ILink OpenHid(IReadOnlyList<UsbId> models) => new HidLink(models, ReplySeconds);

    public abstract ILink StartProgram(IReadOnlyList<string> words);

    public abstract IBatteries OpenBatteries();

    /// <summary>Sets a meter up on a new link, which is closed if that fails.</summary>
    public IMeter Initialise(ILink link, Func<BufferedLink, IMeter> setUp)
    {
        try
        {
            return setUp(new BufferedLink(link, timeline, ReplySeconds));
        }
        catch
        {
            link.Dispose();
            throw;
        }
    }
}
