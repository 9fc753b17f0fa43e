namespace Bench.Targets;

/// <summary>A measured figure beside the range that it must lie in.</summary>
/// <param name="Detail">The raw figures behind a ratio.</param>
internal sealed record Target(
    string Name,
    double Measured,
    double? AtLeast = null,
    double? AtMost = null,
    string Detail = ""
)
{
    public bool IsMet => !double.IsNaN(Measured) && !(Measured < AtLeast) && !(Measured > AtMost);

    public override string ToString()
    {
        var (verdict, range) = (AtLeast, AtMost) switch
        {
            (null, null) => ("info", "no target"),
            (null, _) => (Verdict, $"at most {AtMost}"),
            (_, null) => (Verdict, $"at least {AtLeast}"),
            _ => (Verdict, $"{AtLeast} to {AtMost}"),
        };
        return $"{verdict, -6} {Name}: {Measured:G4} ({range}) {Detail}";
    }

    private string Verdict => IsMet ? "met" : "MISSED";
}

/// <summary>Targets that are measured together, selected by name on the command line.</summary>
internal interface ITargetGroup
{
    string Name { get; }

    IEnumerable<Target> Measure();
}
