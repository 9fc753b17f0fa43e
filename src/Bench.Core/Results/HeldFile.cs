namespace Bench.Core.Results;

/// <summary>
/// Windows will not replace or delete a file that another program has open, and virus scanners, the indexer and
/// OneDrive open every new file for a moment.
/// </summary>
internal static class HeldFile
{
    public static readonly TimeSpan Briefly = TimeSpan.FromSeconds(1);

    private static readonly TimeSpan Pause = TimeSpan.FromMilliseconds(20);

    /// <summary>Throws the last attempt's error.</summary>
    public static void Retry(Action attempt, TimeSpan timeout)
    {
        for (var waited = TimeSpan.Zero; ; waited += Pause)
        {
            try
            {
                attempt();
                return;
            }
            catch (Exception error) when (waited < timeout && error is (IOException or UnauthorizedAccessException))
            {
                Thread.Sleep(Pause);
            }
        }
    }
}
