namespace Bench.Energy;

/// <summary>A badly written source name or an unreadable file. The message names the cause and the cure.</summary>
internal sealed class EnergyInputException(EnergyProblem problem, Exception? cause = null)
    : Exception(problem.ToString(), cause)
{
    public EnergyInputException(string message, Exception? cause = null)
        : this(new EnergyProblem(message), cause) { }

    public EnergyProblem Problem => problem;
}
