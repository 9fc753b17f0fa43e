using Bench.App.Output;
using Bench.App.Running.Metering;
using Bench.Core.Analysis.Studies;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy;
using Bench.Energy.Platform;
using Bench.Energy.Sources;

namespace Bench.App.Running.StudySteps;

/// <summary>
/// Offers a study's guided steps before its cases, so that the user can leave afterwards. A resumed run offers those
/// not yet done.
/// </summary>
/// <param name="input">Null where nobody is there to ask.</param>
internal sealed class GuidedStepRunner(
    RunRecorder recorder,
    RunEnergy energy,
    Timeline timeline,
    TextReader? input,
    CancellationToken interrupted
)
{
    /// <summary>Named on the command line, so that its step needs no question.</summary>
    public PeerAddress? Peer { get; init; }

    /// <summary>Measures and reports a run of its own, for a step that repeats cases.</summary>
    public required Action<RunRecorder> Measure { get; init; }

    /// <summary>Time to switch the screen off.</summary>
    public double PauseSeconds { get; init; } = 10;

    private bool IsExternal => recorder.Run.Plan.Energy == EnergyChoice.External;

    public void RunSteps()
    {
        if (StudyList.Find(recorder.Run.Plan.Study) is not { } study)
        {
            return;
        }

        using var awake = ThisDevice.KeepAwake();
        var meter = energy.Source is { } source
            ? new StepMeter(source, timeline, recorder.Run.Plan, interrupted)
            : null;
        var rerun = new LowBatteryRerun(recorder, energy, study.Rerun, Measure);
        var isStateChanged = false;
        foreach (var step in study.Steps)
        {
            var mustRestore =
                isStateChanged && step.Kind == StepKind.Prepare && RunStart.RemainingCases(recorder.Run).Count > 0;
            if (!IsPending(step) && !mustRestore)
            {
                continue;
            }

            var record = RunStep(step, meter, rerun);
            isStateChanged |= record.IsDone;
            Progress.Say($"{step.Title}: {(record.IsDone ? "done" : "skipped")}. {record.Detail}".TrimEnd());
            recorder.Update(run =>
                run with
                {
                    Steps =
                    [
                        .. (run.Steps ?? []).Where(other => other.Id != step.Id),
                        record with
                        {
                            Detail = Privacy.Scrub(record.Detail)!,
                        },
                    ],
                }
            );
        }
    }

    private static StepRecord Skipped(GuidedStep step, string why) => new(step.Id, IsDone: false, why);

    // A state that was to last for the whole run cannot be confirmed once cases have run.
    private bool IsPending(GuidedStep step) =>
        recorder.Run.Steps?.FirstOrDefault(record => record.Id == step.Id) is not { } earlier
        || (
            !earlier.IsDone
            && (step.Kind is not (StepKind.Prepare or StepKind.Shunt) || recorder.Run.Results.Count == 0)
        )
        || (earlier.Radio is { IsLoopback: true } && Peer is not null);

    private StepRecord RunStep(GuidedStep step, StepMeter? meter, LowBatteryRerun rerun)
    {
        if (GetUnavailableReason(step, rerun) is { } obstacle)
        {
            return Skipped(step, obstacle);
        }

        try
        {
            return step.Kind switch
            {
                StepKind.Radio => Radio(step, meter!),
                _ when !UserConfirms(step) => Skipped(step, "The user chose to skip it."),
                StepKind.IdlePower => IdlePower(step, meter!),
                StepKind.Rerun => rerun.Run(step, interrupted),
                _ => new StepRecord(step.Id, IsDone: true, "The user confirmed it."),
            };
        }
        catch (EnergySourceException error)
        {
            return Skipped(step, EnergyMessages.For(error));
        }
    }

    private string? GetUnavailableReason(GuidedStep step, LowBatteryRerun rerun) =>
        step.Kind switch
        {
            _ when energy.Source is null && !IsExternal => "The run has no energy source.",
            not (StepKind.Prepare or StepKind.Shunt) when IsExternal =>
                "It needs a source that is read during the run, which an outside recording is not.",
            StepKind.Shunt
                when !IsExternal
                    && energy.Source!.Info.Channels[0].Boundary is not (Boundary.External or Boundary.DcInput) =>
                "The source is no bench meter. To use one, start a run with --energy "
                    + "scpi:HOST:PORT,shunt=0.025,volts=4.1, or with --energy external and then `attach`.",
            StepKind.IdlePower
            or StepKind.Radio
                when energy.Source!.Info.Channels[0].Boundary
                    is Boundary.CpuPackage
                        or Boundary.CpuCores
                        or Boundary.Rail =>
                "The source sees only a part of the device, and so not its screen or its radio. "
                    + "Use --energy battery, or a meter.",
            StepKind.Radio when Peer is not null => null,
            _ when input is null => "Input is not a terminal."
                + (step.Kind == StepKind.Radio ? " Name a peer with --peer." : ""),
            StepKind.Rerun => rerun.GetUnavailableReason(),
            _ => null,
        };

    private StepRecord IdlePower(GuidedStep step, StepMeter meter)
    {
        Progress.Say(
            $"Measuring starts in {Quantity.Duration(PauseSeconds)}. The terminal's bell rings when it is over."
        );
        timeline.Wait(PauseSeconds, interrupted);
        try
        {
            var baseline = meter.Idle(step.Id);
            return new StepRecord(
                step.Id,
                IsDone: true,
                $"{Quantity.Power(baseline.Watts.Value)} {Quantity.Error(baseline.Watts)} in all, boundary: "
                    + $"{baseline.Boundary}."
            )
            {
                Baseline = baseline,
            };
        }
        finally
        {
            Console.Error.Write('\a');
        }
    }

    private StepRecord Radio(GuidedStep step, StepMeter meter)
    {
        try
        {
            using var link = Peer is null ? AskForPeer(step) : PeerLink.Connect(Peer, interrupted);
            if (link is null)
            {
                return Skipped(step, "The user chose to skip it.");
            }

            var radio = meter.Radio(link);
            var detail =
                $"Sent at {Quantity.Number(radio.SendBytesPerSecond / 1e6)} MB/s for "
                + $"{Quantity.Energy(radio.SendJoulesPerByte.Value)}/B, "
                + $"received at {Quantity.Number(radio.ReceiveBytesPerSecond / 1e6)} MB/s for "
                + $"{Quantity.Energy(radio.ReceiveJoulesPerByte.Value)}/B, boundary: {radio.Boundary}.";
            return new StepRecord(
                step.Id,
                IsDone: true,
                detail
                    + (
                        radio.IsLoopback
                            ? " The peer was on this device, so no radio took part, and no table or claim uses these "
                                + "figures."
                            : ""
                    )
            )
            {
                Radio = radio,
            };
        }
        catch (Exception error) when (error is IOException or BadInputException)
        {
            // The message may name the peer, so it is shown and not saved.
            Progress.Say($"warning: {error.Message}");
            return Skipped(step, "The connection to the peer failed. Repeat the command with --resume to try again.");
        }
    }

    private PeerLink? AskForPeer(GuidedStep step)
    {
        Progress.Say($"{Environment.NewLine}{step.Title}. {step.Instruction}");
        while (Ask("Type the peer's address, or s to skip: ") is { Length: > 0 } answer)
        {
            try
            {
                return PeerLink.Connect(PeerAddress.Parse(answer, "The peer"), interrupted);
            }
            catch (BadInputException error)
            {
                Progress.Say(error.Message);
            }
        }

        return null;
    }

    private bool UserConfirms(GuidedStep step)
    {
        Progress.Say($"{Environment.NewLine}{step.Title}. {step.Instruction}");
        string? answer;
        do
        {
            answer = Ask("Press Enter when ready, or type s to skip: ")?.ToLowerInvariant();
        } while (answer is not (null or "" or "y" or "yes"));
        return answer is not null;
    }

    /// <returns>Null for a refusal, or at the end of input.</returns>
    private string? Ask(string prompt)
    {
        Console.Error.Write(prompt);

        // Reading a terminal cannot be cancelled, and Ctrl+C must still work.
        var answer = Task.Run(input!.ReadLine, interrupted).WaitAsync(interrupted).GetAwaiter().GetResult()?.Trim();
        interrupted.ThrowIfCancellationRequested();
        return answer?.ToLowerInvariant() is "s" or "skip" or "n" or "no" ? null : answer;
    }
}
