namespace Bench.Core.Providers.Mcl;

/// <summary>One thread's use of an instance, with the buffers through which every call's arguments pass.</summary>
internal sealed class MclSession : IDisposable
{
    private readonly MclBackend backend;
    private readonly MclMode mode;
    private readonly MclFunction reduce;

    public MclSession(MclBackend backend, MclMode mode)
    {
        (this.backend, this.mode) = (backend, mode);
        Instance = backend.Rent(mode);
        (Result, First, Second) = (new MclBuffer(Instance), new MclBuffer(Instance), new MclBuffer(Instance));
        reduce = Instance.Function("mclBnFr_setBigEndianMod");
    }

    public IMclInstance Instance { get; }

    public MclBuffer Result { get; }

    public MclBuffer First { get; }

    public MclBuffer Second { get; }

    public static void Require(bool succeeded, string what)
    {
        if (!succeeded)
        {
            throw new MclException($"mcl could not {what}");
        }
    }

    /// <summary>Makes an <c>mclBnFr</c> from up to 64 big-endian bytes. It overwrites <see cref="First"/>.</summary>
    public nint PutScalar(MclBuffer buffer, ReadOnlySpan<byte> scalar)
    {
        Require(
            reduce(buffer.Address, First.Put(scalar), scalar.Length) == 0,
            $"read a scalar of {scalar.Length} bytes"
        );
        return buffer.Address;
    }

    /// <summary>Calls one of the <c>serialize</c> functions. It overwrites <see cref="Result"/>.</summary>
    public byte[] Serialize(MclFunction serialize, nint value)
    {
        var length = serialize(Result.Address, MclGtElement.Bytes, value);
        Require(length > 0, "encode a value");
        return Result.Bytes(length).ToArray();
    }

    public void Dispose()
    {
        Result.Dispose();
        First.Dispose();
        Second.Dispose();
        backend.Return(Instance, mode);
    }
}
