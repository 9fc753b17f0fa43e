using Bench.App.Running.Workers;
using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Providers.OwnCode;

namespace Bench.App.Running.OwnCode;

/// <summary>
/// The plug-ins and libraries that a command was given, if any. Their code never runs in this process: the catalogue's
/// entries pass each question on to a worker.
/// </summary>
internal sealed class UserCode : IOwnCodeHost, IDisposable
{
    private readonly OwnCodeCatalogue joined;
    private readonly CodeToLoad toLoad;
    private readonly CancellationToken interrupted;
    private readonly Dictionary<OwnClass, CheckReply> starts = [];
    private readonly Dictionary<OwnClass, string> crashes = [];
    private readonly Dictionary<string, IWorker> workersByProvider = [];

    /// <exception cref="BadInputException">A file cannot be loaded, or lacks a symbol.</exception>
    public UserCode(IReadOnlyList<CodeSource> sources, CancellationToken interrupted)
    {
        this.interrupted = interrupted;
        joined = OwnCodeCatalogue.Read(sources, host: this);
        toLoad = new CodeToLoad(sources, joined.Files);
        foreach (var library in joined.Implementations.Where(one => one.Code.IsNative))
        {
            if (Start(library).BadInput is { } mistake)
            {
                throw new BadInputException(mistake);
            }
        }
    }

    /// <summary>Vectors will be run. Code that fails to start then counts as available, and fails them.</summary>
    public bool IsVerifying { get; set; }

    public Catalogue Catalogue => joined.Catalogue;

    /// <inheritdoc cref="OwnCodeCatalogue.Files"/>
    public IReadOnlyList<CodeFile> Files => toLoad.Files;

    public IEnumerable<(string Algorithm, string Provider)> Contents =>
        joined.Implementations.Select(one => (one.Code.Algorithm, one.Provider)).Distinct();

    /// <summary>The ids of the algorithms that it implements.</summary>
    public IReadOnlyList<string> Algorithms => [.. Contents.Select(one => one.Algorithm).Distinct()];

    public bool Offers(BenchCase benchCase) =>
        joined.Implementations.Any(one =>
            one.Id == benchCase.ImplementationId
            && one.Operations.Any(operation => operation.Name == benchCase.Operation)
        );

    /// <summary>The worker, made able to run this code.</summary>
    public IWorker Equip(IWorker worker) => Files.Count == 0 ? worker : new OwnCodeWorker(worker, toLoad);

    public string? GetUnavailableReason(OwnImplementation implementation)
    {
        var start = Start(implementation);
        return start.Unavailable ?? (IsVerifying || start.Fault is null ? null : $"it fails to start: {start.Fault}");
    }

    public bool Run(OwnImplementation implementation, VectorCheck check, Vector vector)
    {
        var reply = Ask(implementation, new CheckRequest(check, vector.ToString(), vector.Origin, vector.IsTranslated));
        return reply switch
        {
            { BadInput: { } mistake } => throw new BadInputException(mistake),
            { Unsupported: { } reason } => throw new UnsupportedVectorException(reason),
            { Fault: { } fault } => throw new WrongAnswerException(PlainText.Printable(fault)),
            _ => reply.IsRejected,
        };
    }

    public void Dispose()
    {
        foreach (var provider in workersByProvider.Keys.ToList())
        {
            EndWorker(provider);
        }
    }

    private CheckReply Start(OwnImplementation implementation)
    {
        if (!starts.TryGetValue(implementation.Code, out var reply))
        {
            reply = starts[implementation.Code] = Ask(implementation, new CheckRequest(Check: null));

            // A run asks nothing more, and must not be timed beside threads that the code may have started.
            if (!IsVerifying)
            {
                EndWorker(implementation.Provider);
            }
        }

        return reply;
    }

    private CheckReply Ask(OwnImplementation implementation, CheckRequest check)
    {
        // Each further try of code that hangs would take the whole timeout again.
        if (crashes.TryGetValue(implementation.Code, out var earlier))
        {
            return new CheckReply { Fault = $"not run, since earlier {earlier}" };
        }

        var (algorithm, variant, provider) = implementation.Id;
        var benchCase = new BenchCase(
            algorithm,
            variant,
            implementation.Operations[^1].Name,
            provider,
            SizeBytes: null
        );
        if (!workersByProvider.TryGetValue(provider, out var worker))
        {
            worker = workersByProvider[provider] = Equip(new WorkerProcess(noIntrinsics: false));
        }

        try
        {
            var request = new Request(WorkerCommand.Check, benchCase) { Check = check };
            return worker.Ask(request, WorkerLauncher.Timeout(Catalogue, benchCase), interrupted).Checked!;
        }
        catch (WorkerException error)
        {
            EndWorker(provider);
            crashes[implementation.Code] = error.Message;
            return new CheckReply { Fault = error.Message };
        }
    }

    private void EndWorker(string provider)
    {
        workersByProvider.Remove(provider, out var worker);
        worker?.Dispose();
    }
}
