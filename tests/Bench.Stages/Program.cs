using System.Globalization;
using Bench.Stages;

// The parts of .ci/stages that a shell cannot do.
var culture = CultureInfo.CurrentCulture.Name;
CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
return args switch
{
    ["beside-battery", var supplies, .. var command] => Simulation.BesideBattery(supplies, command),
    ["beside-counter", var zones, .. var command] => Simulation.BesideCounter(zones, command),
    ["joules-error", var supplies, var run, .. var command] => Simulation.PrintJoulesError(supplies, run, command),
    ["foreign-binaries", var folder] => Print(new WindowsPackage(folder).NotForArm64()),
    ["missing-libraries", var folder] => Print(new WindowsPackage(folder).MissingLibraries()),
    ["culture"] => Print([culture]),
    _ => throw new ArgumentException($"Unknown arguments: {string.Join(' ', args)}"),
};

static int Print(IEnumerable<string> lines)
{
    lines.ToList().ForEach(Console.WriteLine);
    return 0;
}
