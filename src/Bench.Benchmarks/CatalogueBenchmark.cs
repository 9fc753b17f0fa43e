using System.Runtime.CompilerServices;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Verification;
using BenchmarkDotNet.Attributes;

namespace Bench.Benchmarks;

/// <summary>The cases of one family. A derived class has a benchmark for each of the family's operations.</summary>
[Config(typeof(CatalogueConfig))]
public abstract class CatalogueBenchmark(string family)
{
    private Workload workload = null!;

    /// <summary>The case's id, as <c>xtea-ecb/encrypt/bc/1024</c>.</summary>
    [ParamsSource(nameof(Cases))]
    public string Case { get; set; } = "";

    public IEnumerable<string> Cases() => BenchmarkCatalogue.Offered[family].Select(CaseId.Of);

    /// <summary>Throws unless the implementation passes its known answers, and a check at the timed size.</summary>
    [GlobalSetup]
    public void Setup()
    {
        var benchCase = CaseId.Parse(Case) ?? throw new InvalidOperationException($"'{Case}' is not a case's id.");
        var (algorithm, implementation, operation) = BenchmarkCatalogue.Catalogue.Resolve(benchCase);
        if (KnownAnswerTest.Check(algorithm, implementation) is { AllowsTiming: false } refusal)
        {
            throw new InvalidOperationException($"{Case} is not timed: {refusal.Reason}.");
        }

        var size = operation.PaddedSize(benchCase.SizeBytes ?? 0);
        using (var trial = implementation.CreateWorkload(operation, size))
        {
            if (trial.Untimed is not null)
            {
                throw new InvalidOperationException($"{Case} is not timed: its calls include a peer's work.");
            }

            trial.Run();
            trial.VerifyLastResult();
        }

        workload = implementation.CreateWorkload(operation, size);
    }

    /// <summary>Throws if the last timed call gave a wrong result.</summary>
    [GlobalCleanup]
    public void Cleanup()
    {
        using var finished = workload;
        try
        {
            finished?.VerifyLastResult();
        }
        catch
        {
            BenchmarkCatalogue.EndedWrong.Add(Case);
            throw;
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    protected void Run() => workload.Run();
}
