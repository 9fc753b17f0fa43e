using Bench.Energy;
using Bench.Energy.Estimation;

namespace Bench.App.Running.Workers;

/// <summary>A worker that has timed a case and holds it, as a load for a meter.</summary>
internal sealed class WorkerLoad(Func<Request, Reply> ask, Timeline timeline) : ILoad
{
    public void Start() => ask(new Request(WorkerCommand.Start));

    public LoadSpan Stop()
    {
        var span = ask(new Request(WorkerCommand.Stop)).Span!;
        return new LoadSpan(timeline.At(span.Start), timeline.At(span.End), span.Operations);
    }
}
