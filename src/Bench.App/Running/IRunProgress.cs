namespace Bench.App.Running;

/// <summary>Where a run tells the user how it is getting on.</summary>
internal interface IRunProgress
{
    /// <summary>What is under way. The next status replaces it.</summary>
    void Show(string status);

    /// <summary>A line that stays.</summary>
    void Say(string text);

    void Clear();
}
