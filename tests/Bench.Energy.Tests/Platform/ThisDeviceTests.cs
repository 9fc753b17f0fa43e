using System.Diagnostics;
using Bench.Energy.Platform;

namespace Bench.Energy.Tests.Platform;

/// <summary>
/// The real system calls of whichever system runs the tests. Pinning affects the whole process, so nothing runs beside
/// them.
/// </summary>
[Collection(nameof(ThisDeviceTests)), CollectionDefinition(nameof(ThisDeviceTests), DisableParallelization = true)]
public sealed class ThisDeviceTests
{
    [Fact]
    public void The_device_describes_itself()
    {
        Assert.NotEmpty(ThisDevice.Identity().Processor);
        Assert.Contains(ThisDevice.Conditions().Describe(), pair => pair.Key == "emulation");
    }

    [Fact]
    public void Busy_time_grows_by_at_least_our_own()
    {
        using var self = Process.GetCurrentProcess();
        var (before, ownBefore) = (ThisDevice.BusySeconds()!.Value, self.TotalProcessorTime);
        while (self.TotalProcessorTime - ownBefore < TimeSpan.FromSeconds(0.2))
        {
            self.Refresh();
        }

        Assert.True(SpinWait.SpinUntil(() => ThisDevice.BusySeconds() - before >= 0.1, TimeSpan.FromSeconds(5)));
    }

    [Fact]
    public void Pinning_moves_a_thread_that_already_runs()
    {
        Assert.SkipWhen(OperatingSystem.IsMacOS(), "macOS offers no choice of cores.");
        int[] allowed = [.. Enumerable.Range(0, CoreLayout.MaxCores).Where(ThisDevice.Cores.Allows)];
        using var barrier = new Barrier(2);
        var seen = new List<int?>();
        int[] targets = [allowed[0], allowed[^1]];
        var other = new Thread(() => Array.ForEach(targets, _ =>
            {
                barrier.SignalAndWait();
                seen.Add(IPlatform.Current.CurrentCore());
                barrier.SignalAndWait();
            }));
        other.Start();

        var pinned = Array.ConvertAll(targets, core =>
        {
            var done = ThisDevice.Pin([core]);
            barrier.SignalAndWait();
            barrier.SignalAndWait();
            return done;
        });
        other.Join();
        var lastClass = ThisDevice.CurrentCoreClass();

        Assert.True(ThisDevice.Pin(allowed));
        Assert.Equal([true, true], pinned);
        Assert.Equal([allowed[0], allowed[^1]], seen);
        Assert.Equal(ThisDevice.Cores.ClassOf(allowed[^1]), lastClass);
        Assert.False(ThisDevice.Pin([CoreLayout.MaxCores]));
    }

    [Fact]
    public void A_thread_leaves_its_core_again_and_again_but_never_those_it_is_pinned_to()
    {
        int[] allowed = [.. Enumerable.Range(0, CoreLayout.MaxCores).Where(ThisDevice.Cores.Allows)];
        Assert.SkipWhen(allowed.Length < 2, "The system offers no choice of cores.");

        // The system may move the thread back at once, so only most of the tries show the move.
        var moves = Enumerable.Range(0, 20).Count(_ => Moves());
        ThisDevice.Pin([allowed[0]]);
        var whilePinned = (ThisDevice.LeaveCore(), IPlatform.Current.CurrentCore());
        ThisDevice.Pin(allowed);

        Assert.InRange(moves, 10, 20);
        Assert.Equal((false, allowed[0]), whilePinned);

        static bool Moves()
        {
            var before = IPlatform.Current.CurrentCore();
            return ThisDevice.LeaveCore() && IPlatform.Current.CurrentCore() != before;
        }
    }

    [Fact]
    public void A_tool_gives_its_output_unless_it_is_missing_fails_or_hangs()
    {
        var shell = Repository.Tool("sh");
        var timeout = TimeSpan.FromMinutes(1);

        Assert.Equal("hello\n", SystemTool.Run(timeout, shell, "-c", "echo hello"));
        Assert.Null(SystemTool.Run(timeout, "no-such-program-anywhere"));
        Assert.Null(SystemTool.Run(timeout, shell, "-c", "exit 1"));
        Assert.Null(SystemTool.Run(TimeSpan.FromMilliseconds(50), shell, "-c", "read never"));
    }
}
