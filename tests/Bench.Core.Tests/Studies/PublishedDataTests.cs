using Bench.Core.Analysis.Published;

namespace Bench.Core.Tests.Studies;

public class PublishedDataTests
{
    [Fact]
    public void EveryValueHasAPaperADeviceAndACommonUnit()
    {
        Assert.Equal(981, PublishedData.Values.Count);
        Assert.All(PublishedData.Values, value =>
        {
            Assert.True(value.Value > 0);
            Assert.EndsWith(value.Where, value.Source, StringComparison.Ordinal);
            Assert.True(value.Device.Length == 0 || PublishedData.Devices.Any(device => device.Id == value.Device));
        });
    }

    [Fact]
    public void FiguresThatAPaperPrintsInTwoUnitsAgreeOnceConverted()
    {
        foreach (
            var (metric, other, product, count) in new[]
            {
                ("time_per_byte", "throughput", 1, 120),
                ("energy_per_byte", "data_per_energy", 1, 40),
                ("ticks", "time", -1, 18),
            }
        )
        {
            var pairs = PublishedData
                .Values.Where(value => value.Metric == metric)
                .Join(PublishedData.Values.Where(value => value.Metric == other), Key, Key, (one, two) =>
                    one.Value * Math.Pow(two.Value, product)
                )
                .ToList();
            Assert.Equal(count, pairs.Count);
            Assert.All(pairs, ratio => Assert.InRange(ratio, 0.99, 1.01));
        }

        static object Key(PublishedValue value) =>
            (value.Study, value.Device, value.Algorithm, value.Operation, value.Variant, value.SizeBytes);
    }

    [Theory]
    [InlineData("hx2790", "3des-ecb", "decrypt", 2048, "setup=included", 1.48e-3, 1.73e-3)]
    [InlineData("hx2790", "rsa-1024", "sign", null, "e=3", 24.05e-3, 25.87e-3)]
    [InlineData("hx2790", "rsa-1024", "sign", 1 << 20, "e=3;hash=sha1", 1 / 11.06, 1 / 9.06)]
    [InlineData("ipaq-4150", "rc2-40-ecb", "encrypt", 1024, "", 1024 * 1.95e-6, 1024 * 0.633e-6)]
    [InlineData("palm-v", "des-ofb32-iso", "encrypt", 2048, "", 2048.0 / 1264, null)]
    [InlineData("palm-v", "aes-128-ecb", "encrypt", 2048, "", 2048.0 / 10673, null)]
    [InlineData("palm-v", "bigint-512", "mod-exp", null, "exponent=8-bit", 1.831, null)]
    [InlineData("ipaq-h3670", "ecdh-sect163r2", "agree", null, "", null, 0.1635)]
    [InlineData("ipaq-h3670", "rc5-w64-r12-ecb", "key-setup", null, "key-bits=256", null, 126.10e-6)]
    [InlineData("ipaq-h3670", "aes-128-ofb", "encrypt", 1000, "", null, 1.62e-3)]
    public void ACaseIsFoundByTheCataloguesNames(
        string device,
        string algorithm,
        string operation,
        int? size,
        string variant,
        double? seconds,
        double? joules
    )
    {
        var cost = PublishedCosts.Find(device, algorithm, operation, size, variant)!;
        Assert.Equal(seconds ?? -1, cost.Seconds ?? -1, 1e-9);
        Assert.Equal(joules ?? -1, cost.Joules ?? -1, 1e-9);
    }

    [Fact]
    public void UnprintedSizesAndQuotedFiguresAreNoCosts()
    {
        Assert.Null(PublishedCosts.Find("ipaq-4150", "rc2-40-ecb", "encrypt", 2048));
        Assert.Null(PublishedCosts.Find("zaurus-sl5500g", "rsa-512", "sign"));
    }
}
