using Bench.Core.Catalog;
using Bench.Core.Results;
using Bench.Energy;
using Bench.Energy.Device;

namespace Bench.App.Running.Metering;

internal sealed record OpenMetering(IMetering Metering, bool RequestFailed) : IDisposable
{
    public ChargeFloor Floor(double percent) => new(RequestFailed ? 0 : percent, () => DeviceBattery.Read());
    public void Dispose() => Metering.Dispose();
}

internal sealed record EnergyChoice(string Saved)
{
    public static EnergyChoice Parse(string text) => new(text);
    public static string Recall(string text) => text;
    public (double, string) Forecast(RunPlan plan, IReadOnlyList<BenchCase> cases) => (0, Saved);
    public OpenMetering Open(RunRecorder recorder, Timeline timeline) => new(new NoMetering(), false);
}
