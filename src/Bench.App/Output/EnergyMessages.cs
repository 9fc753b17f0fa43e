using System.Diagnostics;
using Bench.Energy;

namespace Bench.App.Output;

/// <summary>Words the energy package's cures with the program's flags, which the package does not know.</summary>
internal static class EnergyMessages
{
    public static string? For(EnergyProblem? problem) => problem?.Describe(WithFlags);

    /// <summary>Use this in place of the message of any error that the package may have thrown.</summary>
    public static string For(Exception error) =>
        error switch
        {
            EnergySourceException source => source.Problem.Describe(WithFlags),
            EnergyInputException input => input.Problem.Describe(WithFlags),
            _ => error.Message,
        };

    private static string WithFlags(Remedy remedy) =>
        remedy switch
        {
            Remedy.NameAnotherSource => "name another source with --energy",
            Remedy.NameAnotherSourceSuchAsBattery => "name another source with --energy, such as battery",
            Remedy.NameExternalMeter => "name an external meter with --energy",
            Remedy.UseBattery => "use --energy battery",
            Remedy.UseBatteryOrExternalMeter => "use --energy battery, or name an external meter",
            Remedy.RunAgain => "run again with --resume",
            Remedy.LeaveCoresUnset => "Leave out --cores",
            Remedy.ListCores => "Give --cores a list of them",
            Remedy.ListExistingCores => "Give --cores some of those",
            Remedy.UseCoreSyntax => "Write --cores performance, efficiency, or a list such as 0,2 or 4-7",
            _ => throw new UnreachableException(),
        };
}
