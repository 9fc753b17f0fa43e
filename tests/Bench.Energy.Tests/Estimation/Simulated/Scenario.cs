using Bench.Energy.Estimation;

namespace Bench.Energy.Tests.Estimation.Simulated;

/// <summary>A kind of source, from which each run draws one specimen.</summary>
internal sealed record Scenario(string Name, Func<Random, Flaws> Draw)
{
    /// <summary>
    /// The gauges reported of real laptops, Snapdragon's rails, and two outside meters, all with planned windows on a
    /// restless machine.
    /// </summary>
    public static IReadOnlyList<Scenario> Planned { get; } =
    [
        new("30 to 60 s, one-minute mean", random =>
            Gauge(random, 45) with
            {
                Jitter = 0.33,
                MeanSeconds = 60,
                StepJoules = 36,
            }
        ),
        new("5, 10 or 60 s, mean of up to 2 min", random =>
            Gauge(random, random.OneOf(5, 10, 60)) with
            {
                MeanSeconds = random.OneOf<double?>(null, 120),
            }
        ),
        new("8 s, smoothed over 55 s", random =>
            Gauge(random, 8) with
            {
                Smoothing = (54.5, 0),
                MeanSeconds = random.OneOf<double?>(null, 1),
            }
        ),
        new("capacity smoothed too", random =>
            Lagging(random, Gauge(random, random.Between(5, 10))) with
            {
                SmoothsCounter = true,
                HasRate = random.Next(3) > 0,
            }
        ),
        new("capacity only", random =>
            Gauge(random, random.Spread(2, 30)) with
            {
                HasRate = false,
                SagPerWatt = random.OneOf(0, 0.002),
            }
        ),
        new("rate only", random => Lagging(random, Gauge(random, random.Between(5, 10))) with { StepJoules = null }),
        new("2 s and 7.2 J", random =>
            Gauge(random, 2) with
            {
                StepJoules = 7.2,
                Smoothing = (random.Between(0, 10), 0),
                PollSeconds = 0.1,
            }
        ),
        new("one-second rails", Rails),
        new("smart plug", Plug),
        new("10 kHz meter", BenchMeter) { Runs = 10 },
    ];

    /// <summary>Quick gauges under a fixed window, on a machine that only drifts.</summary>
    public static IReadOnlyList<Scenario> Windowed { get; } =
    [
        new("20 s window, 1 s gauge with a rate", random => Quick(random, 1))
        {
            Goal = new(WindowSeconds: 20),
            IsQuiet = true,
        },
        new("20 s window, 1 s gauge, load short of processor", random => Quick(random, 1))
        {
            Goal = new(WindowSeconds: 20),
            IsQuiet = true,
            Contention = 0.7,
        },
        new("20 s window, any quick gauge", AnyQuick) { Goal = new(WindowSeconds: 20), IsQuiet = true },
        new("5 s window, any quick gauge", AnyQuick) { Goal = new(WindowSeconds: 5), IsQuiet = true },
        new("2 s window, any quick gauge", AnyQuick) { Goal = new(WindowSeconds: 2), IsQuiet = true },
    ];

    public MeterGoal Goal { get; init; } = new();

    public int Runs { get; init; } = 110;

    public bool IsQuiet { get; init; }

    public double Contention { get; init; }

    public static Flaws Rails(Random random) =>
        new(1, random.OneOf<double?>(null, 0.01))
        {
            IsGauge = false,
            PollSeconds = random.OneOf(0.1, 0.25),
            Jitter = 0.01,
            DelaySeconds = random.Between(0, 1),
            RateStepWatts = 0.01,
        };

    public static Flaws Plug(Random random) =>
        new(1, random.OneOf(3.6, 60, 3600))
        {
            IsGauge = false,
            PollSeconds = 0.5,
            Jitter = 0.05,
            DelaySeconds = random.Between(0, 2),
            Smoothing = (random.Between(0, 3), 0),
            RateStepWatts = 0.1,
            RateNoiseWatts = 0.05,
        };

    public static Flaws BenchMeter(Random random) =>
        new(1e-4, null)
        {
            IsGauge = false,
            IsBuffered = true,
            PollSeconds = random.OneOf(0.1, 0.5),
            RateNoiseWatts = 0.1,
            RateStepWatts = 1e-6,
        };

    public Background DrawBackground(Random random) =>
        IsQuiet
            ? new Background(random.OneOf(3, 3.6, 4, 5, random.Between(2, 8)))
            {
                DriftWattsPerMinute = random.OneOf(0, 0.2),
                NoiseWatts = random.OneOf(0, 0.1),
                Contention = Contention,
            }
            : new Background(random.Between(2.5, 8))
            {
                DriftWattsPerMinute = random.Between(0, 0.2),
                WanderWatts = random.Between(0, 0.1),
                NoiseWatts = random.Spread(0.05, 0.8),
                BurstsPerMinute = random.Spread(0.1, 2),
                JumpsPerMinute = 0.05,
                Warming = random.Between(0, 0.04),
            };

    private static Flaws Gauge(Random random, double period) =>
        new(period, 3.6 * random.OneOf(7, 8, 10, 11, 12, 15))
        {
            PollSeconds = 0.5,
            Jitter = random.OneOf(0, 0.05),
            DelaySeconds = random.OneOf(0, random.Between(0, 2)),
            RateNoiseWatts = random.Between(0, 0.02),
            RateGain = random.Between(0.98, 1.02),
        };

    // Two smoothings in a row, or one after a moving mean, are shapes that the estimator does not try.
    private static Flaws Lagging(Random random, Flaws gauge) =>
        random.OneOf(
            gauge with
            {
                Smoothing = (random.Between(15, 55), 0),
            },
            gauge with
            {
                Smoothing = (random.Between(10, 30), random.Between(5, 15)),
            },
            gauge with
            {
                MeanSeconds = random.Between(30, 120),
            },
            gauge with
            {
                MeanSeconds = 30,
                Smoothing = (random.Between(10, 30), 0),
            }
        );

    private static Flaws Quick(Random random, double period) =>
        new(period, random.OneOf(0.0036, 0.036, 0.36, 3.6, 7.2, 36))
        {
            Jitter = 0.01,
            MeanSeconds = random.OneOf<double?>(null, null, 0.02),
            UpdatesPerPeriod = random.OneOf(1, 10),
            Smoothing = (random.OneOf(0, 1, 2, 3, 5), 0),
            DelaySeconds = random.OneOf(0, 0, 0, 1, 2),
            RateNoiseWatts = random.OneOf(0, 0.03),
        };

    private static Flaws AnyQuick(Random random)
    {
        var gauge = Quick(random, random.OneOf(0.1, 0.25, 0.5, 1, 2));
        return random.OneOf(
            gauge,
            gauge with
            {
                HasRate = false,
            },
            gauge with
            {
                StepJoules = null,
            },
            gauge with
            {
                SmoothsCounter = true,
            }
        );
    }
}
