using System.IO.Ports;

namespace Bench.Energy.Sources.Meters.Transports;

/// <summary>A serial port at 8N1 with no handshake.</summary>
internal sealed class SerialLink : ILink
{
    private const string Dropped = "the serial port stopped working";

    private readonly SerialPort port;
    private readonly byte[] chunk = new byte[ILink.Chunk];

    public SerialLink(string name, int baud, double seconds)
    {
        port = new SerialPort
        {
            BaudRate = baud,
            ReadBufferSize = 1 << 20,
            WriteTimeout = (int)(seconds * 1000),
        };
        try
        {
            port.PortName = name.Replace(@"\\.\", "", StringComparison.Ordinal);
            port.Open();
        }
        catch (Exception error) when (IsPortError(error) || error is ArgumentException)
        {
            port.Dispose();
            throw new MeterException(
                "the serial port cannot be opened",
                "Check its name (COM3, /dev/ttyACM0) and close any serial monitor that holds it. On Linux, "
                    + "join the group that owns it, often dialout."
            );
        }

        RaiseModemLines();
    }

    public void Write(ReadOnlySpan<byte> bytes)
    {
        try
        {
            // A write to a device that has gone would wait out its whole time limit.
            Waiting();
            port.Write(bytes.ToArray(), 0, bytes.Length);
        }
        catch (Exception error) when (IsPortError(error) || error is TimeoutException)
        {
            throw new MeterException(Dropped);
        }
    }

    public int Read(Span<byte> buffer, double seconds)
    {
        try
        {
            var waiting = Waiting();
            if (waiting == 0 && seconds <= 0)
            {
                return 0;
            }

            // On Unix even bytes that are waiting come by way of another thread, which must be given time.
            port.ReadTimeout = waiting > 0 ? port.WriteTimeout : (int)Math.Ceiling(Math.Max(seconds, 0.001) * 1000);
            var count = port.Read(chunk, 0, chunk.Length);
            chunk.AsSpan(0, count).CopyTo(buffer);
            return count;
        }
        catch (TimeoutException)
        {
            return 0;
        }
        catch (Exception error) when (IsPortError(error))
        {
            throw new MeterException(Dropped);
        }
    }

    public void Dispose()
    {
        try
        {
            // The stream goes first. The port itself would flush, which on Unix spins for ever once the adapter is
            // unplugged.
            port.BaseStream.Dispose();
            port.Dispose();
        }
        catch (Exception error) when (IsPortError(error))
        {
            // It was unplugged.
        }
    }

    private static bool IsPortError(Exception error) =>
        error is IOException or UnauthorizedAccessException or InvalidOperationException or OperationCanceledException;

    // Unix answers -1 for a device that has gone.
    private int Waiting() => port.BytesToRead is >= 0 and var count ? count : throw new MeterException(Dropped);

    // Boards with native USB print nothing until DTR is up.
    private void RaiseModemLines()
    {
        try
        {
            port.DtrEnable = true;
            port.RtsEnable = true;
        }
        catch (IOException)
        {
            // A virtual port has no such lines.
        }
    }
}
