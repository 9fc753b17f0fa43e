using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Providers.Builtin.Rijndael;
using Bench.Core.Schemes.Symmetric;

namespace Bench.Core.Providers.Builtin;

/// <summary>
/// Our AES builds, in the five modes that work on whole blocks: on the processor's instructions, and by tables and
/// unrolling.
/// </summary>
internal static class BuiltinAes
{
    private static readonly string[] Unrollings = ["none", "partial", "full"];

    public static IEnumerable<CipherFactory> Factories(BlockCipherAlgorithm _, BlockCipherMode mode)
    {
        List<CipherFactory> sources = [];
        if (mode.SegmentBytes is not null)
        {
            return sources;
        }

        sources.Add(
            new(Provider.Builtin, (direction, cipherParameters) =>
                new HardwareAes(mode.Kind, direction == CipherDirection.Encrypt, cipherParameters.Iv)
            )
            {
                TableBytes = 0,
            }
        );
        foreach (var tables in (int[])[0, 1, 4])
        {
            foreach (var unrolling in Unrollings)
            {
                sources.Add(TableBasedFactory(mode, tables, lastRoundTables: 0, unrolling));
            }
        }

        sources.Add(TableBasedFactory(mode, tables: 4, lastRoundTables: 4, "none"));
        return sources;
    }

    private static CipherFactory TableBasedFactory(
        BlockCipherMode mode,
        int tables,
        int lastRoundTables,
        string unrolling
    )
    {
        var lastRound = lastRoundTables == 0 ? "" : $";last-round-tables={lastRoundTables}";
        var bytesPerDirection = AesTables.BoxBytes + ((tables + lastRoundTables) * AesTables.TableBytes);
        return new CipherFactory(Provider.Builtin, Create)
        {
            Variant = $"tables={tables}{lastRound};unroll={unrolling}",
            TableBytes = (mode.NeedsWholeBlocks ? 2 : 1) * bytesPerDirection,
        };

        Cipher Create(CipherDirection direction, CipherParameters cipherParameters)
        {
            var encrypts = direction == CipherDirection.Encrypt;
            var isInverse = mode.NeedsWholeBlocks && !encrypts;
            var block = (tables, lastRoundTables) switch
            {
                (0, _) when isInverse => Unrolled<ComputedInverseRound, BoxLastRound>(unrolling),
                (0, _) => Unrolled<ComputedRound, BoxLastRound>(unrolling),
                (1, _) => Unrolled<OneTableRound, BoxLastRound>(unrolling),
                (_, 0) => Unrolled<FourTableRound, BoxLastRound>(unrolling),
                _ => Unrolled<FourTableRound, FourTableLastRound>(unrolling),
            };
            return new TableAes(block, mode.Kind, encrypts, cipherParameters.Iv);
        }
    }

    private static TableAesBlock Unrolled<TRound, TLastRound>(string unrolling)
        where TRound : struct, IAesRound
        where TLastRound : struct, IAesRound =>
        unrolling switch
        {
            "none" => new TableAesBlock<TRound, TLastRound, Unrolling.None>(),
            "partial" => new TableAesBlock<TRound, TLastRound, Unrolling.Partial>(),
            _ => new TableAesBlock<TRound, TLastRound, Unrolling.Full>(),
        };
}
