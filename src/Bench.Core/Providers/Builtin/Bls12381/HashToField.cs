using System.Security.Cryptography;
using System.Text;

namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>RFC 9380's hash_to_field, on expand_message_xmd with SHA-256.</summary>
/// <param name="tag">The domain separation tag: ASCII, of at most 255 characters.</param>
internal sealed class HashToField(string tag)
{
    private const int BytesPerElement = 64;
    private const int BlockBytes = 64;

    private readonly byte[] suffix = [.. Encoding.ASCII.GetBytes(tag), checked((byte)tag.Length)];

    public void Fill(ReadOnlySpan<byte> message, Span<Fp> elements)
    {
        Span<byte> bytes = stackalloc byte[elements.Length * BytesPerElement];
        Expand(message, bytes);
        for (var i = 0; i < elements.Length; i++)
        {
            elements[i] = Fp.FromNumber(CurveParameters.ToNumber(bytes.Slice(i * BytesPerElement, BytesPerElement)));
        }
    }

    /// <summary>Fills a whole number of digests.</summary>
    public void Expand(ReadOnlySpan<byte> message, Span<byte> output)
    {
        using var hash = IncrementalHash.CreateHash(HashAlgorithmName.SHA256);
        hash.AppendData(stackalloc byte[BlockBytes]);
        hash.AppendData(message);
        hash.AppendData([(byte)(output.Length >> 8), (byte)output.Length, 0]);
        hash.AppendData(suffix);
        Span<byte> seed = stackalloc byte[SHA256.HashSizeInBytes];
        hash.GetHashAndReset(seed);

        // Each digest is of the seed xor the digest before, a counter and the tag.
        Span<byte> input = stackalloc byte[seed.Length + 1 + suffix.Length];
        suffix.CopyTo(input[^suffix.Length..]);
        for (var start = 0; start < output.Length; start += seed.Length)
        {
            for (var i = 0; i < seed.Length; i++)
            {
                input[i] ^= seed[i];
            }

            input[seed.Length]++;
            hash.AppendData(input);
            hash.GetHashAndReset(input);
            input[..seed.Length].CopyTo(output[start..]);
        }
    }
}
