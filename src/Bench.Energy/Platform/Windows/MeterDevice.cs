using System.Buffers.Binary;
using System.Runtime.InteropServices;
using System.Text;

namespace Bench.Energy.Platform.Windows;

/// <summary>One device of the Energy Meter Interface, version 1 or 2, asked through its driver.</summary>
internal sealed class MeterDevice : IDisposable
{
    private const int MaxMetadataBytes = 1 << 20;

    private readonly IDriver driver;
    private readonly string?[] names;
    private readonly MeterMeasurement[] measurements;

    private MeterDevice(IDriver driver, string?[] names)
    {
        (this.driver, this.names) = (driver, names);
        measurements = new MeterMeasurement[names.Length];
    }

    /// <summary>
    /// Takes over <paramref name="driver"/>. Null where its version is unknown or its metadata is damaged.
    /// </summary>
    public static MeterDevice? Open(IDriver driver)
    {
        if (ReadNames(driver) is { Length: > 0 } names)
        {
            return new MeterDevice(driver, names);
        }

        driver.Dispose();
        return null;
    }

    /// <summary>Adds its channels, unless another device has given the name already.</summary>
    public void Read(Dictionary<string, MeterCount> counts)
    {
        if (driver.Fill(Win32Constants.MeterMeasurement, [], MemoryMarshal.AsBytes(measurements.AsSpan())) != 0)
        {
            return;
        }

        foreach (var (name, measurement) in names.Zip(measurements).Where(channel => channel.First is not null))
        {
            counts.TryAdd(name!, new MeterCount(measurement.AbsoluteEnergy, measurement.AbsoluteTime));
        }
    }

    public void Dispose() => driver.Dispose();

    /// <summary>In the order of the measurements; null for a channel in some other unit.</summary>
    private static string?[]? ReadNames(IDriver driver)
    {
        Span<byte> version = stackalloc byte[sizeof(ushort)];
        Span<byte> size = stackalloc byte[sizeof(int)];
        if (
            driver.Fill(Win32Constants.MeterVersion, [], version) != 0
            || driver.Fill(Win32Constants.MeterMetadataSize, [], size) != 0
            || BinaryPrimitives.ReadInt32LittleEndian(size) is not (> 0 and <= MaxMetadataBytes and var length)
        )
        {
            return null;
        }

        var metadata = new byte[length];
        return driver.Control(Win32Constants.MeterMetadata, [], metadata, out _) != 0
            ? null
            : BinaryPrimitives.ReadUInt16LittleEndian(version) switch
            {
                1 => Channel(metadata, Win32Constants.MeterV1Unit, Win32Constants.MeterV1NameSize) is { } only
                    ? [only.Name]
                    : null,
                2 => ChannelsOfVersion2(metadata),
                _ => null,
            };
    }

    private static string?[]? ChannelsOfVersion2(byte[] metadata)
    {
        var offset = Win32Constants.MeterV2Channels;
        var names = new string?[
            metadata.Length < offset
                ? 0
                : BinaryPrimitives.ReadUInt16LittleEndian(metadata.AsSpan(Win32Constants.MeterV2ChannelCount))
        ];
        for (var i = 0; i < names.Length; i++)
        {
            // Each channel follows the last one's name, with no padding.
            if (Channel(metadata, offset, offset + Win32Constants.MeterChannelNameSize) is not { } channel)
            {
                return null;
            }

            (names[i], offset) = channel;
        }

        return names;
    }

    /// <summary>A name's size is that of its buffer, in bytes; the name ends at its first NUL.</summary>
    private static (string? Name, int End)? Channel(byte[] metadata, int unitOffset, int sizeOffset)
    {
        var start = sizeOffset + sizeof(ushort);
        if (
            start > metadata.Length
            || start + BinaryPrimitives.ReadUInt16LittleEndian(metadata.AsSpan(sizeOffset)) is var end
                && end > metadata.Length
        )
        {
            return null;
        }

        var name = Encoding.Unicode.GetString(metadata.AsSpan(start..end)).Split('\0')[0];
        return (
            BinaryPrimitives.ReadInt32LittleEndian(metadata.AsSpan(unitOffset)) == Win32Constants.PicowattHours
            && name.Length > 0
                ? name
                : null,
            end
        );
    }
}

/// <param name="Ticks">The meter's own clock, in units of 100 ns from an arbitrary zero.</param>
internal readonly record struct MeterCount(ulong PicowattHours, ulong Ticks);
