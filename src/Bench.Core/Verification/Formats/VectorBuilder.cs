using System.Text.Json;
using System.Text.Json.Nodes;
using Bench.Core.Abstractions;

namespace Bench.Core.Verification.Formats;

/// <summary>Collects the fields of the vector that stands for a published test case.</summary>
internal sealed class VectorBuilder(string origin)
{
    private readonly JsonObject fields = new() { ["kind"] = "published" };

    /// <summary>Set it before the other fields, so that a case that cannot be run is counted under its id.</summary>
    public string Algorithm { get; set; } = "unknown";

    public ExpectedResult Expected { get; set; }

    public bool MustBeRejected => Expected == ExpectedResult.Invalid;

    public IEnumerable<Vector>? Rounds { get; set; }

    /// <summary>Gives an unsupported vector where the translation throws that it is one.</summary>
    public static Vector Translate(TestCase test, Action<TestCase, VectorBuilder> translate)
    {
        var builder = new VectorBuilder(test.Origin);
        try
        {
            translate(test, builder);
            return builder.Build();
        }
        catch (UnsupportedVectorException refusal)
        {
            return builder.Build(refusal.Message);
        }
    }

    public void Set(string name, ReadOnlySpan<byte> bytes) => fields[name] = Convert.ToHexString(bytes);

    public void Set(string name, string text) => fields[name] = text;

    public void Set(string name, int number) => fields[name] = number;

    /// <summary>Copies bytes that the test case may leave out.</summary>
    public void CopyIfGiven(string name, TestCase test, string source)
    {
        if (test.HasValue(source))
        {
            Set(name, test.GetBytes(source));
        }
    }

    /// <summary>For an AEAD's ciphertext that ends with its tag.</summary>
    public void SetOutputAndTag(byte[] ciphertext, int tagBytes)
    {
        UnsupportedVectorException.ThrowIf(ciphertext.Length < tagBytes, "its ciphertext is shorter than a tag");
        Set("output", ciphertext.AsSpan(..^tagBytes));
        Set("tag", ciphertext.AsSpan(^tagBytes..));
    }

    /// <summary>Each step of the test hashes the last three digests; for SHA-3, the last one.</summary>
    public void SetHashMonteCarlo()
    {
        UnsupportedVectorException.ThrowIf(
            Algorithm.StartsWith("shake", StringComparison.Ordinal),
            "the Monte Carlo test of SHAKE is not run"
        );
        Set("monteCarlo", Algorithm.StartsWith("sha3-", StringComparison.Ordinal) ? 1 : 3);
    }

    public Vector Build(string? unsupportedReason = null)
    {
        fields["algorithm"] = Algorithm;
        fields["result"] = Expected.ToString();
        return new Vector(JsonSerializer.SerializeToElement(fields), origin)
        {
            IsTranslated = true,
            UnsupportedReason = unsupportedReason,
            Rounds = Rounds,
        };
    }
}
