using System.Diagnostics;

namespace Bench.Energy;

/// <summary>
/// A cure that depends on how the user gives settings, so the package and a program word it differently.
/// </summary>
internal enum Remedy
{
    /// <summary>The message is complete as it stands.</summary>
    None,
    NameAnotherSource,
    NameAnotherSourceSuchAsBattery,
    NameExternalMeter,
    UseBattery,
    UseBatteryOrExternalMeter,
    RunAgain,
    LeaveCoresUnset,
    ListCores,
    ListExistingCores,
    UseCoreSyntax,
}

/// <summary>Why a source or a setting cannot be used, with the cure as data.</summary>
/// <param name="Lead">The message up to where the words of <paramref name="Remedy"/> begin.</param>
internal sealed record EnergyProblem(string Lead, Remedy Remedy = Remedy.None)
{
    /// <summary>Where a user of the package names the source.</summary>
    public const string SourceVariable = "BENCH_ENERGY_SOURCE";

    /// <summary>The whole message, with the caller's own words for the remedy.</summary>
    public string Describe(Func<Remedy, string> wording) => Remedy == Remedy.None ? Lead : $"{Lead} {wording(Remedy)}.";

    /// <summary>The whole message, for a user of the package.</summary>
    public override string ToString() => Describe(ForPackageUsers);

    private static string ForPackageUsers(Remedy remedy) =>
        remedy switch
        {
            Remedy.NameAnotherSource => $"name another source in {SourceVariable}",
            Remedy.NameAnotherSourceSuchAsBattery => $"name another source in {SourceVariable}, such as battery",
            Remedy.NameExternalMeter => $"name an external meter in {SourceVariable}",
            Remedy.UseBattery => $"use {SourceVariable}=battery",
            Remedy.UseBatteryOrExternalMeter => $"use {SourceVariable}=battery, or name an external meter",
            Remedy.RunAgain => "run again",
            Remedy.LeaveCoresUnset => "Leave out the choice of cores",
            Remedy.ListCores => "Give a list of them",
            Remedy.ListExistingCores => "Give some of those",
            Remedy.UseCoreSyntax => "Write performance, efficiency, or a list such as 0,2 or 4-7",
            _ => throw new UnreachableException(),
        };
}
