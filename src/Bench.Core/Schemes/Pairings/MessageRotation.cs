namespace Bench.Core.Schemes.Pairings;

/// <summary>
/// Messages in rotation, since the cost of hashing to a curve can depend on them. They share one buffer.
/// </summary>
internal sealed class MessageRotation
{
    private const int Rotation = 32;

    private readonly byte firstByte;

    private MessageRotation(byte[] first, int count) =>
        (Current, Count, firstByte) = (first, count, first.FirstOrDefault());

    public int Count { get; }

    public int Index { get; private set; }

    public byte[] Current { get; }

    public static MessageRotation Only(byte[] message) => new(message, 1);

    public static MessageRotation OfSize(int size)
    {
        var first = SampleData.Inputs(1, size)[0];
        return new MessageRotation(first, size > 0 ? Rotation : 1);
    }

    public byte[] Next()
    {
        if (Count > 1)
        {
            Index = (Index + 1) % Count;
            Current[0] = (byte)(firstByte + Index);
        }

        return Current;
    }

    /// <summary>One value for each message, to be found again by <see cref="Index"/>.</summary>
    public T[] Map<T>(Func<byte[], T> map)
    {
        var values = new T[Count];
        for (var i = 0; i < Count; i++)
        {
            var message = Next();
            values[Index] = map(message);
        }

        return values;
    }
}
