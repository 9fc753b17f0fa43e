namespace Bench.Energy.Sources.Meters.Transports;

/// <summary>Bytes to and from a meter. A link that breaks throws <see cref="MeterException"/>.</summary>
internal interface ILink : IDisposable
{
    /// <summary>The least room that <see cref="Read"/> is given.</summary>
    const int Chunk = 4096;

    void Write(ReadOnlySpan<byte> bytes);

    /// <summary>Returns as soon as there are any bytes, or with none when the time is up.</summary>
    int Read(Span<byte> buffer, double seconds);
}
