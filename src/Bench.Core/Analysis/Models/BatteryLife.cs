namespace Bench.Core.Analysis.Models;

/// <summary>A battery spent on sessions, each of which starts with a key exchange and then sends its bytes.</summary>
/// <param name="PlainJoulesPerByte">
/// What a byte costs without cryptography: the radio, and the device's base power while it is sent.
/// </param>
/// <param name="Crypto">The key exchange as the fixed part, and the cipher for each byte.</param>
internal sealed record BatteryLife(double ChargeJoules, double PlainJoulesPerByte, CostLine Crypto)
{
    public double PlainSessions(double sessionBytes) => ChargeJoules / (PlainJoulesPerByte * sessionBytes);

    /// <param name="rekeyBytes">The key is exchanged again after this many bytes.</param>
    public double SecureSessions(double sessionBytes, double? rekeyBytes = null) =>
        ChargeJoules
        / (
            ((PlainJoulesPerByte + Crypto.PerByte) * sessionBytes)
            + (Crypto.Fixed * Exchanges(sessionBytes, rekeyBytes))
        );

    /// <summary>Life with cryptography over life without it.</summary>
    public double Ratio(double sessionBytes, double? rekeyBytes = null) =>
        SecureSessions(sessionBytes, rekeyBytes) / PlainSessions(sessionBytes);

    public static double Exchanges(double sessionBytes, double? rekeyBytes) =>
        Math.Ceiling(sessionBytes / (rekeyBytes ?? sessionBytes));

    /// <summary>How often keys are exchanged on a link that is kept full.</summary>
    public static double ExchangesPerSecond(double bitsPerSecond, double bytesPerKey) =>
        bitsPerSecond / (8 * bytesPerKey);
}
