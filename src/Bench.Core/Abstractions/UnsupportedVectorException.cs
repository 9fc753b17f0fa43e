namespace Bench.Core.Abstractions;

/// <summary>A vector cannot be run, which says nothing against the implementation. The message is the reason.</summary>
internal sealed class UnsupportedVectorException(string reason) : Exception(reason)
{
    public static void ThrowIf(bool holds, string reason)
    {
        if (holds)
        {
            throw new UnsupportedVectorException(reason);
        }
    }
}
