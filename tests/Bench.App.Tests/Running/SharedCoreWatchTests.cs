using Bench.App.Running.Benchmarking;
using Bench.Core.Results;

namespace Bench.App.Tests.Running;

public class SharedCoreWatchTests
{
    private const double Millisecond = 1e6;

    private static readonly MachineSpeed Usual = new(20_000, Drift: 0.03) { ReferenceCycles = 60_000 };

    [Theory]
    [InlineData(26_000, 3, 4)]
    [InlineData(20_000, 3.25, 4)]
    [InlineData(30_000, 2, 0)]
    [InlineData(20_800, 3, 0)]
    public void A_shared_core_is_left_and_one_with_a_low_clock_is_not(
        double referenceNs,
        double gigahertz,
        int moves
    ) => Assert.Equal(moves, Moves(Usual, _ => referenceNs, gigahertz));

    [Fact]
    public void Short_disturbances_do_not_add_up() =>
        Assert.Equal(0, Moves(Usual, at => at % 10 == 0 ? 20_000 : 30_000, gigahertz: 3));

    [Fact]
    public void No_core_is_left_before_the_usual_cycles_are_known() =>
        Assert.Equal(0, Moves(Usual with { ReferenceCycles = null }, _ => 60_000, gigahertz: 3));

    private static int Moves(MachineSpeed usual, Func<int, double> referenceNs, double gigahertz)
    {
        var watch = new SharedCoreWatch();
        return Enumerable
            .Range(0, 60)
            .Count(at => watch.ShouldLeave(Millisecond, usual.IsShared(referenceNs(at), gigahertz)));
    }
}
