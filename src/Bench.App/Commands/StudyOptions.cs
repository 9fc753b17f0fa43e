using System.CommandLine;
using Bench.App.Running.StudySteps;
using Bench.Core.Analysis.Studies;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Commands;

/// <summary>The options of <c>run</c> that belong to studies.</summary>
internal sealed class StudyOptions
{
    private const string Needed = "needed";
    private const string All = "all";

    private readonly Option<string> study = new("--study")
    {
        HelpName = "NAME",
        Description =
            $"Repeat a paper: {string.Join(", ", StudyList.Names)}. PATTERN, --op, --provider and --size narrow it.",
    };
    private readonly Option<string> meter = new("--meter")
    {
        HelpName = $"{Needed}|{All}",
        Description = "Which of a study's cases are metered; by default what its claims need, within one charge.",
    };
    private readonly Option<string> peer = new("--peer")
    {
        HelpName = "ADDRESS[:PORT]",
        Description = "Where `cryptobench peer` listens, for a study's radio cost per byte.",
    };

    public void AddTo(Command command)
    {
        command.Options.Add(study);
        command.Options.Add(meter);
        command.Options.Add(peer);
    }

    public bool IsStudy(Option option) => option == study || option == meter;

    public bool NamesStudy(ParseResult arguments) => arguments.GetValue(study) is not null;

    /// <summary>The plan with the study's cases; null where neither the options nor the plan name a study.</summary>
    public RunPlan? Select(
        ParseResult arguments,
        RunPlan plan,
        IReadOnlyCollection<string> patterns,
        CaseFilter filter
    ) =>
        (arguments.GetValue(study) ?? plan.Study) is { } name && StudyList.Get(name) is var chosen
            ? plan with
            {
                Cases = StudySelection.Select(chosen, patterns, filter),
                Study = chosen.Paper.Key,
                IsDefaultSelection = false,
            }
            : null;

    public bool MetersAll(ParseResult arguments, RunPlan plan) =>
        arguments.GetValue(meter)?.ToLowerInvariant() switch
        {
            null => plan.MetersAll,
            _ when plan.Study is null => throw new BadInputException(
                "--meter chooses among a study's cases. Name one with --study, or leave --meter out."
            ),
            Needed => false,
            All => true,
            var other => throw new BadInputException($"--meter takes {Needed} or {All}, and '{other}' is neither."),
        };

    /// <param name="mustAnswer">A typing error then shows before anything is measured or saved.</param>
    public PeerAddress? Peer(ParseResult arguments, RunPlan plan, bool mustAnswer, CancellationToken interrupted)
    {
        if (arguments.GetValue(peer) is not { } text)
        {
            return null;
        }

        if (!HasRadio(plan.Study))
        {
            throw new BadInputException(
                "--peer serves the studies that measure a radio: "
                    + $"{string.Join(", ", StudyList.Names.Where(HasRadio))}. "
                    + "Name one with --study, or leave --peer out."
            );
        }

        var address = PeerAddress.Parse(text, peer.Name);
        if (mustAnswer)
        {
            PeerLink.Connect(address, interrupted).Dispose();
        }

        return address;

        static bool HasRadio(string? name) => StudyList.Find(name)?.Steps.Contains(GuidedStep.Radio) == true;
    }
}
