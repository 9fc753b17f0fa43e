using Bench.Energy.Estimation;
using Bench.Testing;

namespace Bench.Energy.Tests.Estimation.Simulated;

/// <summary>
/// A kind of device with one effect, drawn in sizes from well under to well over the usual. Each device is observed,
/// heated by a timing phase, and then meters several algorithms of different power, as a run does.
/// </summary>
internal sealed record EffectScenario(string Name, Func<Random, Flaws> Source)
{
    public const int CasesPerDevice = 4;

    public static IReadOnlyList<EffectScenario> All { get; } =
    [
        new("no effect, rails", Rails),
        new("no effect, 2 s gauge", QuickGauge),
        new("no effect, 8 s gauge", SlowGauge),
        new("weak load, rails", Rails) { IsWeak = true },
        new("weak load and heat, rails", Rails) { IsWeak = true, Device = Heat },
        new("tail, rails", Rails) { Device = Tail(4, 30), HasErrorTarget = true },
        new("short tail, rails", Rails) { Device = Tail(0.5, 4), HasErrorTarget = true },
        new("heat, rails", Rails) { Device = Heat, HasErrorTarget = true },
        new("fan, rails", Rails) { Device = Fan, HasErrorTarget = true },
        new("turbo, rails", Rails) { Device = Turbo, HasErrorTarget = true },
        new("all four, rails", Rails) { Device = AllFour, HasErrorTarget = true },
        new("all four, rails, 40 s a case", Rails) { Device = AllFour, Goal = new(LimitSeconds: 40) },
        new("heat, rails, 20 s window", Rails) { Device = Heat, Goal = new(WindowSeconds: 20) },
        new("heat, 2 s gauge", QuickGauge) { Device = Heat },
        new("tail, 2 s gauge", QuickGauge) { Device = Tail(4, 30) },
        new("fan, 2 s gauge", QuickGauge) { Device = Fan },
        new("turbo, 2 s gauge", QuickGauge) { Device = Turbo },
        new("heat, 8 s gauge", SlowGauge) { Device = Heat },
        new("tail, 8 s gauge", SlowGauge) { Device = Tail(4, 30) },
        new("fan, 8 s gauge", SlowGauge) { Device = Fan },
        new("turbo, 8 s gauge", SlowGauge) { Device = Turbo },
        new("sagging level", random =>
            AnyGauge(random) with
            {
                Sag = new(random.Spread(15, 90), random.Spread(50, 250)),
            }
        ),
        new("level in whole per cents", random => AnyGauge(random) with { StepJoules = random.Between(1200, 3200) }),
        new("stuck rate", random => AnyGauge(random) with { StuckWatts = random.Between(3, 12) }),
        new("level too high", random => AnyGauge(random) with { CounterGain = random.Between(1.05, 1.16) }),
        new("rate too high", random => AnyGauge(random) with { RateGain = random.Between(1.05, 1.16) }),
        new("level jumps, no rate", random =>
            AnyGauge(random) with
            {
                HasRate = false,
                Jump = (random.Spread(400, 4000), random.Spread(900, 4000)),
            }
        ),
        new("counter stalls, rails", random =>
            Counter(random) with
            {
                Stall = (random.Between(2, 6), random.Between(12, 40)),
            }
        ),
        new("long periodic task, rails", Rails) { Device = Task(6, 16, 40, 90) },
        new("short periodic task, rails", Rails) { Device = Task(1, 3, 8, 25) },
        new("repeated seconds, rails", random =>
            Counter(random) with
            {
                FirmwareClock = 1 + (random.OneOf(-1, 1) * random.Between(0.005, 0.03)),
            }
        ),
    ];

    public Func<Random, DeviceEffects> Device { get; init; } = _ => new DeviceEffects();

    public MeterGoal Goal { get; init; } = new();

    /// <summary>The algorithms draw 0.3 to 1 W.</summary>
    public bool IsWeak { get; init; }

    /// <summary>Whether the figure must be right, and not only honest.</summary>
    public bool HasErrorTarget { get; init; }

    /// <summary>A laptop's gauge.</summary>
    public static Flaws SlowGauge(Random random) =>
        new(8, 36)
        {
            PollSeconds = 0.5,
            Smoothing = (random.OneOf(0, 20, 55, 55), 0),
            RateNoiseWatts = 0.01,
        };

    public static Background Background(Random random) =>
        new(random.Between(3, 6))
        {
            DriftWattsPerMinute = random.OneOf(0, random.Between(0, 0.1)),
            WanderWatts = random.Between(0, 0.05),
            NoiseWatts = random.Spread(0.02, 0.5),
            BurstsPerMinute = random.OneOf(0, random.Spread(0.1, 1)),
        };

    public List<Trial> Run(int devices, int seed)
    {
        var seeds = new Random(seed);
        return [.. Enumerable.Range(0, devices).SelectMany(_ => RunDevice(new Random(seeds.Next())))];
    }

    private static Flaws Rails(Random random) =>
        random.Next(2) == 0 ? Counter(random) : Counter(random) with { StepJoules = null, HasRate = true };

    private static Flaws Counter(Random random) =>
        Scenario.Rails(random) with
        {
            StepJoules = 0.01,
            HasRate = false,
            Jitter = 0.002,
        };

    private static Flaws QuickGauge(Random random) =>
        new(2, 7.2)
        {
            PollSeconds = 0.25,
            Smoothing = (random.Between(0, 10), 0),
            RateNoiseWatts = 0.01,
        };

    private static Flaws AnyGauge(Random random) => random.Next(3) == 0 ? SlowGauge(random) : QuickGauge(random);

    private static DeviceEffects Heat(Random random) =>
        new() { Heat = new(random.Spread(0.08, 0.5), random.Spread(6, 45), random.Spread(15, 110)) };

    private static DeviceEffects Fan(Random random) =>
        new() { Fan = new(random.Spread(0.5, 3), random.Spread(5, 45), random.Spread(12, 100)) };

    private static DeviceEffects Turbo(Random random) =>
        new()
        {
            Turbo = new(random.Between(1.15, 2.2), random.Spread(4, 56), random.OneOf(1, 1.2), random.Spread(2, 40)),
        };

    private static Func<Random, DeviceEffects> Tail(double shortest, double longest) =>
        random => new() { Tail = new(random.Spread(0.1, 0.6), random.Spread(shortest, longest)) };

    private static DeviceEffects AllFour(Random random) =>
        Heat(random) with
        {
            Fan = Fan(random).Fan,
            Turbo = Turbo(random).Turbo,
            Tail = Tail(1, 20)(random).Tail,
        };

    private static Func<Random, DeviceEffects> Task(double shortest, double longest, double often, double seldom) =>
        random =>
            new()
            {
                Task = new(
                    random.Spread(2, 8),
                    random.Between(shortest, longest),
                    random.Between(often, seldom),
                    random.Between(0, seldom)
                ),
            };

    private List<Trial> RunDevice(Random random)
    {
        var effects = Device(random);
        var machine = new Machine(Background(random) with { Effects = effects }, new Random(random.Next()));
        using var instrument = new Instrument(machine, Source(random), new Random(random.Next()));
        using var meter = new LoadMeter(instrument, machine.Timeline);
        var coreWatts = random.Between(3, 9);
        machine.Work(coreWatts, random.Between(0.5, 3));
        var probing = Goal with { LimitSeconds = null };
        if (meter.ObserveWithDevice(probing, machine.Load(coreWatts)).Rejection is { } refusal)
        {
            return [.. Enumerable.Repeat(new Trial(Name, null, 0, null, 0, 0, refusal), CasesPerDevice)];
        }

        var observing = machine.Timeline.Now;
        machine.Work(coreWatts, random.Spread(2, 120));
        return [.. Enumerable.Range(0, CasesPerDevice).Select(Meter)];

        Trial Meter(int index)
        {
            var watts = IsWeak ? random.Spread(0.3, 1) : coreWatts * random.Spread(0.6, 1.5);
            var start = machine.Timeline.Now;
            var (energy, rejection, _) = meter.Measure(machine.Load(watts), Goal with { SharesRest = index > 0 });

            // The truth follows from the physics alone, and not from the windows or the operations that were counted.
            var truth = effects.SustainedWatts(watts) / Machine.OperationsPerSecond;
            var joules = energy?.JoulesPerOperation.Times(1 / truth);
            return new Trial(
                Name,
                joules?.Value - 1,
                joules?.HalfWidth ?? 0,
                null,
                machine.Timeline.Now - start,
                observing,
                rejection
            )
            {
                Warnings = energy?.Warnings ?? [],
            };
        }
    }
}
