namespace Bench.Core.Abstractions;

/// <summary>A cipher or a MAC whose key setup can be timed alone.</summary>
internal interface IKeyedPrimitive : IDisposable
{
    /// <summary>Builds the whole key schedule, now.</summary>
    void SetKey(byte[] key);
}
