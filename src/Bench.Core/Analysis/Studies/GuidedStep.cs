namespace Bench.Core.Analysis.Studies;

internal enum StepKind
{
    /// <summary>The user puts the device in a state, and nothing is measured.</summary>
    Prepare,

    /// <summary>The user confirms how a bench meter is wired.</summary>
    Shunt,
    IdlePower,
    Radio,

    /// <summary>Some cases run again on a low battery.</summary>
    Rerun,
}

/// <summary>An experiment that needs the user's hand.</summary>
internal sealed record GuidedStep(string Id, StepKind Kind, string Title, string Instruction)
{
    public static GuidedStep Quiet { get; } =
        new(
            "quiet",
            StepKind.Prepare,
            "Dim screen, radios off",
            "Turn the screen's brightness to its lowest, switch every radio off and close other programs. "
                + "Leave it so for the run."
        );

    public static GuidedStep Shunt { get; } =
        new(
            "shunt",
            StepKind.Shunt,
            "Shunt meter",
            "Feed the device from a bench supply, without its battery, with the meter across a shunt in the supply "
                + "lead."
        );

    public static GuidedStep Idle { get; } =
        new(
            "idle",
            StepKind.IdlePower,
            "Idle, screen and radios off",
            "Switch every radio off and close other programs. "
                + "After Enter, turn the screen off without letting the device sleep."
        );

    public static GuidedStep HalfScreen { get; } =
        new(
            "screen-half",
            StepKind.IdlePower,
            "Screen at half brightness",
            "Keep the radios off, and set the screen to half brightness."
        );

    public static GuidedStep FullScreen { get; } =
        new(
            "screen-full",
            StepKind.IdlePower,
            "Screen at full brightness",
            "Keep the radios off, and set the screen to full brightness."
        );

    public static GuidedStep Wifi { get; } =
        new(
            "wifi",
            StepKind.IdlePower,
            "Wi-Fi idle",
            "Switch Wi-Fi on and let it connect. After Enter, turn the screen off without letting the device sleep."
        );

    public static GuidedStep Radio { get; } =
        new(
            "radio",
            StepKind.Radio,
            "Radio cost per byte",
            "Connect by Wi-Fi alone. On another computer, run `cryptobench peer --listen ITS_ADDRESS`."
        );

    public static GuidedStep LowBattery { get; } =
        new(
            "low-battery",
            StepKind.Rerun,
            "Rerun at 25 % charge",
            "Stay on battery, with the screen and the radios as they were for the first run."
        );
}
