using Bench.Core.Abstractions;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Analysis.Models.Input;
using Bench.Core.Catalog;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Advice;

/// <summary>
/// Algorithms that are used together, written as <c>ecdsa-p256+x25519+aes-128-gcm</c>: one handshake, then data in
/// records.
/// </summary>
internal sealed class Suite
{
    /// <summary>The longest record of TLS.</summary>
    public const double RecordBytes = 16 << 10;

    /// <summary>Common today, and then those that the published devices can do.</summary>
    private static readonly string[] DefaultSuites =
    [
        "rsa-2048+ecdh-p256+aes-128-gcm",
        "ecdsa-p256+ecdh-p256+aes-256-gcm",
        "ecdsa-p256+x25519+aes-128-gcm",
        "ed25519+x25519+chacha20-poly1305",
        "ed25519+x25519+ascon-aead128",
        "ml-dsa-65+ml-kem-768+aes-256-gcm",
        "rsa-1024+rc4+hmac-sha1",
        "rsa-1024+aes-256-cbc+hmac-sha1",
        "ecdsa-sect163r2+ecdh-sect163r2+aes-128-cbc+hmac-sha1",
        "rsa-512+des-ecb",
        "rsa-1024+3des-ecb",
        "rsa-1024+aes-128-ecb",
    ];

    private readonly CostTable costTable;
    private readonly Session session;

    private Suite(CostTable all, IReadOnlyList<Algorithm> algorithms, Session wanted)
    {
        Algorithms = algorithms;
        costTable = all with
        {
            Implementations =
            [
                .. all.Implementations.Where(candidate =>
                    algorithms.Any(algorithm => algorithm.Id == candidate.Algorithm)
                ),
            ],
        };
        var handshake =
            !Has(Family.Signature) ? Handshake.None
            : !Has(Family.KeyExchange) || all.PublishedId is not null ? Handshake.Static
            : Handshake.Ephemeral;
        session = wanted with { Handshake = handshake, Historical = true, SecurityBits = 0 };

        bool Has(string family) => algorithms.Any(algorithm => algorithm.Family == family);
    }

    public IReadOnlyList<Algorithm> Algorithms { get; }

    public string Name => string.Join('+', Algorithms.Select(algorithm => algorithm.Id));

    /// <summary>The gravest mark among its algorithms, with the name of the one that has it.</summary>
    public SecurityMark? Mark =>
        (
            from algorithm in Algorithms
            let mark = SecurityMark.Of(algorithm.Security)
            where mark is not null
            orderby mark.Word != SecurityMark.Broken
            select mark with
            {
                Reason = $"in {algorithm.Id}, {mark.Reason}",
            }
        ).FirstOrDefault();

    /// <param name="session">Gives the role, the client's authentication and the direction.</param>
    public static Suite Parse(CostTable costTable, string text, Session session)
    {
        var algorithms = text.Split('+', StringSplitOptions.TrimEntries)
            .Select(name =>
                Catalogue.Builtin.Find(name)
                ?? throw new BadInputException(
                    $"The suite {UserTable.Quoted(text)} names {UserTable.Quoted(name)}, which is no algorithm. "
                        + "`cryptobench list` shows them all."
                )
            )
            .ToList();
        var jobs = algorithms.ConvertAll(algorithm =>
            algorithm.Family is Family.BlockCipher or Family.StreamCipher ? Family.Aead : algorithm.Family
        );
        var isSound =
            jobs.Contains(Family.Aead)
            && jobs.Distinct().Count() == jobs.Count
            && jobs.TrueForAll(job => job is Family.Aead or Family.Mac or Family.Signature or Family.KeyExchange)
            && (jobs.Contains(Family.Signature) || !jobs.Contains(Family.KeyExchange))
            && !(jobs.Contains(Family.Mac) && algorithms.Exists(algorithm => algorithm.Family == Family.Aead));
        return isSound
            ? new Suite(costTable, algorithms, session)
            : throw new BadInputException(
                $"{UserTable.Quoted(text)} is not a suite. Write a signature, a key exchange and a cipher, as in "
                    + "ecdsa-p256+x25519+aes-128-gcm. "
                    + "RSA may stand for the first two, and a plain cipher may have a MAC."
            );
    }

    public static IEnumerable<Suite> DefaultsFor(CostTable costTable, Session session) =>
        DefaultSuites.Select(text => Parse(costTable, text, session));

    /// <summary>Null where the device lacks one of its figures.</summary>
    public SuiteChoice? For(double sessionBytes, CostUnit unit)
    {
        var record = Math.Min(sessionBytes, RecordBytes);
        return
            new Ranking(costTable, session with { MessageBytes = record, Messages = sessionBytes / record }, unit).Best
                is { } best
            && best.Algorithms.Count == Algorithms.Count
            ? best
            : null;
    }

    public string ExplainMissing(CostUnit unit) =>
        $"There are no {(unit == CostUnit.Time ? "times" : "joules")} for all of {Name}. "
        + costTable.HowToMeasure(
            Algorithms.Select(algorithm => algorithm.Id),
            [
                "encrypt",
                "decrypt",
                "key-setup",
                "mac",
                "sign",
                "verify",
                "keygen",
                "agree",
                "encapsulate",
                "decapsulate",
            ]
        );
}
