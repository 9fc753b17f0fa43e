using Bench.Energy.Estimation;
using BenchmarkDotNet.Analysers;
using BenchmarkDotNet.Diagnosers;
using BenchmarkDotNet.Engines;
using BenchmarkDotNet.Exporters;
using BenchmarkDotNet.Loggers;
using BenchmarkDotNet.Reports;
using BenchmarkDotNet.Running;
using BenchmarkDotNet.Validators;
using static System.FormattableString;

namespace Bench.Energy.Diagnosing;

/// <summary>
/// Meters a benchmark's measured iterations from the host process. The benchmark waits while a signal is handled,
/// in process and out of it, and those waits are the idle windows.
/// </summary>
internal sealed class EnergyDiagnoser(string? source) : IDiagnoser, IDisposable
{
    private readonly Dictionary<BenchmarkCase, BenchmarkEnergy> results = [];
    private MeteredRun? run;
    private bool isValidated;
    private string? unusable;

    public IEnumerable<string> Ids => [nameof(EnergyDiagnoser)];

    public IEnumerable<IExporter> Exporters => [];

    public IEnumerable<IAnalyser> Analysers => [new EnergyAnalyser()];

    public IReadOnlyDictionary<BenchmarkCase, BenchmarkEnergy> Results => results;

    public RunMode GetRunMode(BenchmarkCase benchmarkCase) => RunMode.NoOverhead;

    /// <summary>
    /// Observes the source now, when nothing is being built and no in-process time limit is running. Without one, times
    /// are still measured.
    /// </summary>
    public IEnumerable<ValidationError> Validate(ValidationParameters validationParameters)
    {
        if (!isValidated)
        {
            isValidated = true;
            Log(
                validationParameters,
                "// Observing the energy source, which takes seconds on a meter and minutes on a battery gauge."
            );
            try
            {
                using var named = PackageMeter.Open(source);
                var plan = MeasurementPlanner.Plan(named.Meter.Behaviour!, new MeterGoal());
                Log(
                    validationParameters,
                    Invariant($"// Each benchmark rests {plan.SettleSeconds + plan.IdleSeconds:0.#} s ")
                        + Invariant($"before and after its iterations, which should last {plan.LoadSeconds:0.#} s ")
                        + "or more."
                );
            }
            catch (EnergySourceException error)
            {
                unusable = error.Message;
                Log(validationParameters, $"// No energy will be measured. {unusable}");
            }
        }

        return [];
    }

    public void Handle(HostSignal signal, DiagnoserActionParameters parameters)
    {
        if (signal == HostSignal.BeforeActualRun && unusable is null)
        {
            Dispose();
            run = new MeteredRun(source);
        }
        else if (signal == HostSignal.AfterActualRun)
        {
            run?.End();
        }
        else if (signal is HostSignal.AfterAll or HostSignal.AfterProcessExit)
        {
            Dispose();
        }
    }

    public IEnumerable<Metric> ProcessResults(DiagnoserResults results)
    {
        var energy = run?.Result(results.Measurements)
            ?? new BenchmarkEnergy(null, unusable ?? "The benchmark did not reach its measured iterations.");
        Dispose();
        run = null;
        this.results[results.BenchmarkCase] = energy;
        return energy.Result is { } result
            ? EnergyMetric.Of(result.Joules, result.ErrorJoules, result.Watts, result.Boundary, result.Warnings)
            : [];
    }

    public void DisplayResults(ILogger logger)
    {
        foreach (var (benchmark, energy) in results)
        {
            var when = energy.Stretch is var (start, end) ? Invariant($", from {start:O} to {end:O}") : "";
            logger.WriteLineInfo($"{benchmark.DisplayInfo}: {energy.Result?.ToString() ?? energy.Reason}{when}");
        }
    }

    public void Dispose() => run?.Dispose();

    private static void Log(ValidationParameters parameters, string line)
    {
        foreach (var logger in parameters.Config?.GetLoggers() ?? [])
        {
            logger.WriteLineInfo(line);
        }
    }
}
