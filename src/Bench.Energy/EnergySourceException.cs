namespace Bench.Energy;

/// <summary>
/// An energy source cannot be opened or has stopped for good. The message names the cause and the cure.
/// </summary>
public sealed class EnergySourceException : Exception
{
    internal EnergySourceException(string message, Exception? cause = null)
        : this(new EnergyProblem(message), cause) { }

    internal EnergySourceException(EnergyProblem problem, Exception? cause = null)
        : base(problem.ToString(), cause) => Problem = problem;

    internal EnergyProblem Problem { get; }
}
