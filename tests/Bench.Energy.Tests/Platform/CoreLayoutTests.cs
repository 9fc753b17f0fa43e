using Bench.Energy.Platform;

namespace Bench.Energy.Tests.Platform;

public sealed class CoreLayoutTests
{
    private static readonly CoreLayout Hybrid = new([
        new(0, 0),
        new(1, 0),
        new(2, 1),
        new(3, 1),
        new(4, 1, IsAllowed: false),
    ]);

    [Theory]
    [InlineData("performance", new[] { 2, 3 })]
    [InlineData(" Efficiency", new[] { 0, 1 })]
    [InlineData("3, 0-1,1", new[] { 0, 1, 3 })]
    public void A_class_or_a_list_names_cores(string text, int[] cores) => Assert.Equal(cores, Hybrid.Select(text));

    [Theory]
    [InlineData("fast", "does not name cores")]
    [InlineData("", "does not name cores")]
    [InlineData("3-1", "does not name cores")]
    [InlineData("-1", "does not name cores")]
    [InlineData("0-2000000000", "does not name cores")]
    [InlineData("3-4", "Core 4 is not among this device's: it has 0-1 (efficiency), 2-3 (performance)")]
    public void Anything_else_is_explained(string text, string words) =>
        Assert.Contains(words, Assert.Throws<EnergyInputException>(() => Hybrid.Select(text)).Message);

    [Fact]
    public void Cores_that_are_alike_are_all_fast_and_none_efficient()
    {
        var layout = new CoreLayout([new(0, 0), new(1, 0)]);

        Assert.Equal([0, 1], layout.Select("performance"));
        Assert.Contains(
            "0-1 (uniform)",
            Assert.Throws<EnergyInputException>(() => layout.Select("efficiency")).Message
        );
    }

    [Fact]
    public void A_system_without_pinning_says_so() =>
        Assert.Contains("Leave out", Assert.Throws<EnergyInputException>(() => new CoreLayout([]).Select("0")).Message);
}
