namespace Bench.Core.Abstractions;

/// <summary>An implementation whose operations can be prepared without running any cryptography.</summary>
internal interface IHasFirstCall
{
    /// <summary>What only cryptography can make, such as a ciphertext. Another process makes it.</summary>
    byte[] MakeFirstCallInput(Operation operation, int size) => [];

    /// <summary>Makes keys and buffers. The library is first touched by the function that is returned.</summary>
    Func<Workload> PrepareFirstCall(Operation operation, int size, byte[] input);
}
