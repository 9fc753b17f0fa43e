using Bench.Energy.Estimation;
using Bench.Energy.Tests.Estimation.Simulated;

namespace Bench.Energy.Tests.Estimation;

public sealed class SamplerTests
{
    [Fact]
    public void Every_reading_reaches_the_sink_while_memory_stays_bounded()
    {
        var timeline = new FakeTimeline();
        using var source = new SteadySource(timeline, hertz: 1000);
        long delivered = 0;
        using var sampler = new Sampler(source, timeline, readings => delivered += readings.Count);

        sampler.Wait(3600.01, TestContext.Current.CancellationToken);

        Assert.Equal(3_600_000, delivered, 2.0);
        Assert.InRange(sampler.Within(new TimeRange(0, timeline.Now)).Length, 45_000, 50_000);
    }

    [Fact]
    public void A_measurement_keeps_its_readings_however_long_it_is()
    {
        var timeline = new FakeTimeline();
        using var source = new SteadySource(timeline, hertz: 1);
        using var sampler = new Sampler(source, timeline, null);

        sampler.Hold();
        sampler.Wait(3600, TestContext.Current.CancellationToken);

        Assert.InRange(sampler.Within(new TimeRange(0, timeline.Now))[0].Seconds, 0, 1);
    }

    [Fact]
    public void In_real_time_it_polls_while_the_caller_is_away_and_passes_on_a_failure()
    {
        var timeline = new Timeline(TimeProvider.System);
        using var source = new SteadySource(timeline, hertz: 1000);
        var delivered = new TaskCompletionSource();
        using var sampler = new Sampler(source, timeline, _ =>
        {
            delivered.SetResult();
            throw new IOException("The disk is full.");
        });

        Assert.True(SpinWait.SpinUntil(() => delivered.Task.IsCompleted, TimeSpan.FromMinutes(1)));
        sampler.Dispose();

        Assert.Throws<IOException>(() => sampler.Wait(0, TestContext.Current.CancellationToken));
    }
}
