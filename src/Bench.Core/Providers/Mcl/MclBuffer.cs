namespace Bench.Core.Providers.Mcl;

/// <summary>
/// Room for one argument in mcl's memory. It holds any one struct from the start, and grows for more.
/// </summary>
internal sealed class MclBuffer(IMclInstance instance) : IDisposable
{
    private int capacity = MclGtElement.Bytes;

    public nint Address { get; private set; } = instance.Allocate(MclGtElement.Bytes);

    public Span<byte> Bytes(int count)
    {
        if (count > capacity)
        {
            var larger = instance.Allocate(count);
            instance.Free(Address);
            (Address, capacity) = (larger, count);
        }

        return instance.Memory(Address, count);
    }

    public nint Put(ReadOnlySpan<byte> bytes)
    {
        bytes.CopyTo(Bytes(bytes.Length));
        return Address;
    }

    public void Dispose() => instance.Free(Address);
}
