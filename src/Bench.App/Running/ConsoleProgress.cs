namespace Bench.App.Running;

/// <summary>A run's progress, on standard error.</summary>
internal sealed class ConsoleProgress : IRunProgress
{
    public void Show(string status) => Progress.Show(status);

    public void Say(string text) => Progress.Say(text);

    public void Clear() => Progress.Clear();
}
