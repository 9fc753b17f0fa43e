using Bench.Core.Abstractions;
using Bench.Core.Providers.Builtin.Bls12381;
using Bench.Core.Schemes.Pairings;

namespace Bench.Core.Tests.Schemes.Pairings;

public sealed class PairingWorkloadTests
{
    private readonly WatchedCurve curve = new();

    [Theory]
    [InlineData("primitives")]
    [InlineData("bls")]
    [InlineData("aggregation")]
    [InlineData("bb")]
    [InlineData("bb with its pairing")]
    public void A_fault_in_any_step_of_the_last_timed_call_is_found(string name)
    {
        var implementation = name switch
        {
            "primitives" => (Implementation)new PairingPrimitives<object, object>(curve),
            "bls" => new BlsSignature<object, object>(curve, BlsForm.ShortKey, PairingSignatureVariant.Default),
            "aggregation" => new BlsAggregation<object, object>(curve, signers: 2),
            "bb" => BonehBoyen(PairingSignatureVariant.Default),
            _ => BonehBoyen(PairingSignatureVariant.PairingIncluded),
        };
        foreach (var operation in implementation.Operations)
        {
            using var workload = implementation.CreateWorkload(operation, operation.PaddedSize(32));
            var steps = StepsOf(workload).Distinct().ToList();
            workload.VerifyLastResult();
            Assert.NotEmpty(steps);
            foreach (var step in steps)
            {
                curve.Faulty = step;
                workload.Run();
                curve.Faulty = null;
                Assert.True(
                    Record.Exception(workload.VerifyLastResult) is WrongAnswerException,
                    $"{operation.Name}: {step}"
                );
            }
        }
    }

    [Theory]
    [InlineData(nameof(PairingSignatureVariant.Default), "verify", "TryDecompress", 3)]
    [InlineData(nameof(PairingSignatureVariant.FreshKey), "verify", "TryDecompress", 3)]
    [InlineData(nameof(PairingSignatureVariant.CachedKey), "verify", "TryDecompress", 1)]
    [InlineData(nameof(PairingSignatureVariant.Default), "keygen", "Pair", 0)]
    [InlineData(nameof(PairingSignatureVariant.PairingIncluded), "keygen", "Pair", 1)]
    public void A_variant_times_the_steps_that_it_names(string variant, string operation, string step, int count)
    {
        using var workload = BonehBoyen(Enum.Parse<PairingSignatureVariant>(variant)).CreateWorkload(new(operation), 0);
        Assert.Equal(count, StepsOf(workload).Count(taken => taken == step));
    }

    private BonehBoyenSignature<object, object> BonehBoyen(PairingSignatureVariant variant) =>
        new(curve, omitsSign: false, variant);

    private List<string> StepsOf(Workload workload)
    {
        curve.Calls.Clear();
        workload.Run();
        return [.. curve.Calls];
    }

    private sealed class WatchedCurve : IPairingCurve<object, object>
    {
        private readonly Bls12381Curve inner = new();

        public List<string> Calls { get; } = [];

        public string? Faulty { get; set; }

        public string Provider => inner.Provider;

        public CurveSizes Sizes => inner.Sizes;

        public bool IsSymmetric => inner.IsSymmetric;

        public string Remark => inner.Remark;

        public string? GetUnavailableReason() => inner.GetUnavailableReason();

        public IPairing<object, object> Open() =>
            new PairingProxy<Point<Fp2>, Fp12>(inner.Open()) { GoesWrong = Watch };

        private bool Watch(string method)
        {
            Calls.Add(method);
            return method == Faulty;
        }
    }
}
