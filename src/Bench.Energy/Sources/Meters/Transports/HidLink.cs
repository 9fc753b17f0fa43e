using HidSharp;

namespace Bench.Energy.Sources.Meters.Transports;

internal readonly record struct UsbId(int Vendor, int Product);

/// <summary>A USB device's 64-byte reports. Each write is one report, padded with zeros.</summary>
internal sealed class HidLink : ILink
{
    public const int ReportBytes = 64;
    private const string Dropped = "the meter was unplugged from USB";

    private readonly HidStream stream;
    private readonly byte[] input;
    private readonly byte[] output;

    public HidLink(IReadOnlyList<UsbId> models, double seconds)
    {
        try
        {
            var device = Find(models);
            input = new byte[device.GetMaxInputReportLength()];
            output = new byte[device.GetMaxOutputReportLength()];
            stream = device.Open();
            stream.WriteTimeout = (int)(seconds * 1000);
        }
        catch (Exception error)
            when (error
                    is IOException
                        or UnauthorizedAccessException
                        or NotSupportedException
                        or TypeInitializationException
                        or DllNotFoundException
            )
        {
            throw new MeterException(
                "the meter's USB device cannot be opened",
                "Close the maker's own program. On Linux, give your user access to its hidraw device with a udev rule."
            );
        }
    }

    public void Write(ReadOnlySpan<byte> bytes)
    {
        // On every system HidSharp puts the report's number first, and these meters use only number zero.
        Array.Clear(output);
        bytes.CopyTo(output.AsSpan(1));
        try
        {
            stream.Write(output);
        }
        catch (Exception error) when (error is IOException or TimeoutException or ObjectDisposedException)
        {
            throw new MeterException(Dropped);
        }
    }

    public int Read(Span<byte> buffer, double seconds)
    {
        try
        {
            stream.ReadTimeout = Math.Max(1, (int)(seconds * 1000));
            if (stream.Read(input, 0, input.Length) <= ReportBytes)
            {
                throw new MeterException("the meter sent a short report");
            }

            input.AsSpan(1, ReportBytes).CopyTo(buffer);
            return ReportBytes;
        }
        catch (TimeoutException)
        {
            return 0;
        }
        catch (Exception error) when (error is IOException or ObjectDisposedException)
        {
            throw new MeterException(Dropped);
        }
    }

    public void Dispose() => stream.Dispose();

    private static HidDevice Find(IReadOnlyList<UsbId> models) =>
        DeviceList
            .Local.GetHidDevices()
            .Where(device =>
                models.Contains(new UsbId(device.VendorID, device.ProductID))
                && device.GetMaxOutputReportLength() > ReportBytes
            )
            .ToList() switch
        {
            [var only] => only,
            [] => throw new MeterException("no such meter is on USB"),
            _ => throw new MeterException("several such meters are on USB", "Unplug the data cables of all but one."),
        };
}
