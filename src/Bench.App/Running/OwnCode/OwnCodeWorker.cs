using Bench.App.Running.Workers;
using Bench.Core.Primitives;

namespace Bench.App.Running.OwnCode;

/// <summary>
/// A worker that is told of the user's code if its case needs it, and only then. What it reports loses the paths of the
/// user's files, since a run is saved and shared.
/// </summary>
internal sealed class OwnCodeWorker(IWorker worker, CodeToLoad code) : IWorker
{
    public Reply Ask(Request request, TimeSpan timeout, CancellationToken interrupted)
    {
        var loadsCode =
            request.Step is WorkerCommand.Gate or WorkerCommand.Check && !Provider.All.Contains(request.Case!.Provider);
        try
        {
            var reply = worker.Ask(loadsCode ? request with { OwnCode = code } : request, timeout, interrupted);
            return reply.Verdict is { Reason: { } reason } verdict
                ? reply with
                {
                    Verdict = verdict with { Reason = WithoutPaths(reason) },
                }
                : reply;
        }
        catch (WorkerException error) when (!error.WasPaused)
        {
            throw new WorkerException(WithoutPaths(error.Message));
        }
    }

    public void Dispose() => worker.Dispose();

    private string WithoutPaths(string text)
    {
        var folders = code.Sources.Select(source => Path.GetDirectoryName(source.Path) + Path.DirectorySeparatorChar);
        foreach (var folder in folders.OrderByDescending(folder => folder.Length))
        {
            text = text.Replace(folder, "", StringComparison.OrdinalIgnoreCase);
        }

        return PlainText.Printable(PlainText.Truncate(text, 500));
    }
}
