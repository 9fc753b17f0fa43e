using System.Text.Json;
using System.Text.Json.Nodes;
using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Providers.Sodium;
using Bench.Core.Verification;

namespace Bench.Core.Tests.Providers.Sodium;

/// <summary>libsodium reads fixed lengths and aborts on misuse, so bad vectors must be stopped before it.</summary>
public sealed class SodiumTests
{
    [Fact]
    public void The_library_loads_wherever_it_needs_no_other()
    {
        Assert.SkipWhen(OperatingSystem.IsWindows(), "Windows may lack the Visual C++ runtime.");
        Assert.StartsWith("1.0.", SodiumLibrary.Version);
    }

    [Theory]
    [InlineData("ed25519", "key", "00", "32 bytes")]
    [InlineData("ed25519", "publicKey", "00", "32 bytes")]
    [InlineData("x25519", "input", "00", "32 bytes")]
    [InlineData("ml-kem-768", "seed", "00", "64 bytes")]
    [InlineData("ml-kem-768", "input", "00", "32 bytes")]
    [InlineData("chacha20", "counter", "4294967295", "last block")]
    public void A_field_that_does_not_fit_is_refused(string id, string field, string value, string cause)
    {
        Assert.SkipWhen(SodiumLibrary.UnavailableReason is not null, "libsodium does not load.");
        var sodium = Catalogue.Builtin.Find(id)!.Implementations.First(one => one.Provider == Provider.Sodium);
        var fields = JsonNode.Parse(KnownAnswers.For(id).MaxBy(known => known.Input.Length)!.ToString())!;
        fields[field] = value;
        var vector = new Vector(JsonSerializer.SerializeToElement(fields), "spoiled");

        Assert.Contains(cause, KnownAnswerTest.GetFailureReason(sodium, vector));
    }
}
