namespace Bench.Energy.Sources.Meters;

/// <summary>
/// Trouble that a new connection may cure. Its texts are saved with the run, so they hold no address, path or password;
/// for the same reason it never wraps the exception that caused it.
/// </summary>
/// <param name="fault">The cause, as a clause.</param>
/// <param name="cure">What to do if it lasts, as a sentence, where the source's general advice does not fit.</param>
internal class MeterException(string fault, string? cure = null) : Exception(fault)
{
    public string? Cure => cure;

    /// <summary>Runs a farewell to a meter that may no longer be listening.</summary>
    public static void Ignore(Action farewell)
    {
        try
        {
            farewell();
        }
        catch (MeterException)
        {
            // The link is gone, and nothing more can be done for the meter.
        }
    }
}

/// <summary>The link is up, as far as can be told, but no answer came.</summary>
internal sealed class SilentMeterException() : MeterException("the meter did not answer in time");
