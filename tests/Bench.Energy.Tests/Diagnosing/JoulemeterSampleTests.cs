using System.Globalization;
using System.Text.RegularExpressions;

namespace Bench.Energy.Tests.Diagnosing;

[Trait("Category", "Slow")]
public sealed class JoulemeterSampleTests
{
    [Fact]
    public void Any_action_can_be_metered()
    {
        using var sample = new SampleProject();

        var finished = sample.Run("action");

        // One thread draws 6 W if it gets a whole core, and less on a busy machine.
        var watts = Regex.Match(finished.Output, @"^\S+ ± \S+ J a call at (\S+) W above idle \(battery\)");
        Assert.True(watts.Success, finished.ToString());
        Assert.InRange(double.Parse(watts.Groups[1].Value, CultureInfo.InvariantCulture), 0.3, 6.3);
    }
}
