using System.Text.Json;
using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Providers.OwnCode;

namespace Bench.App.Running.OwnCode;

/// <summary>Tells a worker which of the user's files to load.</summary>
/// <param name="Files">As they were when the command started, which is what the run records.</param>
internal sealed record CodeToLoad(IReadOnlyList<CodeSource> Sources, IReadOnlyList<CodeFile> Files)
{
    public Catalogue Load()
    {
        var joined = OwnCodeCatalogue.Read(Sources, host: null);
        return joined.Files.Except(Files).FirstOrDefault() is { } changed
            ? throw new InvalidOperationException($"{changed.Name} has changed since this command started")
            : joined.Catalogue;
    }
}

/// <summary>Asks a worker to run one vector through the user's code.</summary>
/// <param name="Check">Null to ask only whether the code can run on this device.</param>
/// <param name="Fields">The vector as JSON.</param>
internal sealed record CheckRequest(
    VectorCheck? Check,
    string Fields = "{}",
    string Origin = "",
    bool IsTranslated = false
)
{
    public CheckReply Answer(Implementation implementation)
    {
        try
        {
            if (Check is not { } check)
            {
                return new CheckReply { Unavailable = implementation.GetUnavailableReason() };
            }

            using var document = JsonDocument.Parse(Fields, Lenient);
            var vector = new Vector(document.RootElement, Origin) { IsTranslated = IsTranslated };
            return new CheckReply { IsRejected = ((OwnImplementation)implementation).Run(check, vector) };
        }
        catch (BadInputException error)
        {
            return new CheckReply { BadInput = error.Message };
        }
        catch (UnsupportedVectorException error)
        {
            return new CheckReply { Unsupported = error.Message };
        }
        catch (Exception error)
        {
            // Whatever the user's code throws is a failed check.
            return new CheckReply { Fault = error.GetBaseException().Message };
        }
    }

    // A vector keeps the text that its file had.
    private static JsonDocumentOptions Lenient =>
        new() { AllowTrailingCommas = true, CommentHandling = JsonCommentHandling.Skip };
}

/// <summary>At most one of the texts is set.</summary>
internal sealed record CheckReply
{
    public bool IsRejected { get; init; }

    public string? Unavailable { get; init; }

    public string? Unsupported { get; init; }

    public string? BadInput { get; init; }

    public string? Fault { get; init; }
}
