namespace Bench.App.Running;

/// <summary>
/// Progress on standard error: one line rewritten in place on a terminal, a line a step when redirected.
/// It is drawn only when something changes, since an animation would spend energy during idle stretches.
/// </summary>
internal static class Progress
{
    private static int shownLength;

    public static void Show(string status)
    {
        if (Console.IsErrorRedirected)
        {
            Console.Error.WriteLine(status);
            return;
        }

        var room = Math.Max(20, Console.IsOutputRedirected ? 79 : Console.WindowWidth - 1);
        var line = status.Length > room ? status[..room] : status;
        Console.Error.Write($"\r{line.PadRight(shownLength)}");
        shownLength = line.Length;
    }

    /// <summary>A line that stays.</summary>
    public static void Say(string text)
    {
        Clear();
        Console.Error.WriteLine(text);
    }

    public static void Clear()
    {
        if (shownLength > 0)
        {
            Console.Error.Write($"\r{new string(' ', shownLength)}\r");
            shownLength = 0;
        }
    }
}
