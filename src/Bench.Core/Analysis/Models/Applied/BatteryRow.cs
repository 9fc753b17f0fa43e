namespace Bench.Core.Analysis.Models.Applied;

/// <summary>What a charge lasts for sessions of one length.</summary>
/// <param name="RekeyBytes">Null for one key exchange a session.</param>
/// <param name="PlainSessions">Null where sending costs nothing that is known.</param>
/// <param name="Hours">On a link that is kept full; null without its rate.</param>
internal sealed record BatteryRow(
    double SessionBytes,
    double? RekeyBytes,
    double Sessions,
    double? PlainSessions,
    double? Hours,
    double? ExchangesPerSecond,
    IReadOnlyList<string> Marks
)
{
    public double MbPerCharge => Sessions * SessionBytes / 1e6;

    public double? LifePercent => 100 * Sessions / PlainSessions;

    public static BatteryRow Of(
        BatteryLife life,
        double sessionBytes,
        double? rekeyBytes,
        double? bitsPerSecond,
        IReadOnlyList<string> marks
    )
    {
        var sessions = life.SecureSessions(sessionBytes, rekeyBytes);
        return new BatteryRow(
            sessionBytes,
            rekeyBytes,
            sessions,
            life.PlainJoulesPerByte > 0 ? life.PlainSessions(sessionBytes) : null,
            sessions * 8 * sessionBytes / bitsPerSecond / 3600,
            bitsPerSecond is { } rate
                ? BatteryLife.ExchangesPerSecond(rate, sessionBytes / BatteryLife.Exchanges(sessionBytes, rekeyBytes))
                : null,
            marks
        );
    }
}
