namespace Bench.Energy.Estimation;

/// <summary>
/// Work whose energy is wanted. It is warm, uses no processor until started, and may be started again for a retry.
/// </summary>
internal interface ILoad
{
    void Start();

    /// <summary>Returns when the work has stopped, which takes as long as the iteration under way.</summary>
    LoadSpan Stop();
}

/// <summary>When the work really ran, on the run's <see cref="Timeline"/>, and how much of it.</summary>
internal sealed record LoadSpan(double StartSeconds, double EndSeconds, long Operations);
