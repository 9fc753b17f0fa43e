using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Catalog;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Advice;

/// <summary>What a run lacks for a workload, and the command for a run that would have it all.</summary>
internal sealed class MissingMeasurements(CostTable costTable, Ranking ranking)
{
    private Session Session => ranking.Session;

    /// <summary>The operations without which an algorithm that is secure enough could not be ranked.</summary>
    public IReadOnlyList<string> Missing
    {
        get
        {
            var steps = ranking.Candidates.SelectMany(part => part.Steps).Distinct().ToList();
            var priced = steps.Where(step => step.CostIn(ranking.Unit) is not null).Select(Name).ToHashSet();
            return
            [
                .. steps.Select(Name).Distinct().Where(name => !priced.Contains(name)),
                .. ranking
                    .Candidates.Where(part =>
                        ranking.Unit == CostUnit.Joules && Session.Radio is not null && part.Traffic is null
                    )
                    .Select(part => $"the bytes sent by {part.Name}")
                    .Distinct()
                    .Take(5),
            ];

            static string Name(OperationStep step) => $"{step.Implementation.Algorithm} {step.Operation}";
        }
    }

    /// <summary>
    /// Null for a published device. Advice reads one run, so it measures the present candidates again too.
    /// </summary>
    public string? Command =>
        costTable.PublishedId is not null ? null
        : Session.Handshake == Handshake.Tls ? TlsChoices.Command(costTable, Session)
        : costTable.Command(
            [
                .. Present(),
                .. Absent().SelectMany(job => job.Examples),
                .. Session.Signs + Session.Verifies > 0 ? ["sha256", "sha512", "sha3-256"] : Array.Empty<string>(),
            ],
            [.. Operations()],
            Session.Messages + Session.Signs + Session.Verifies > 0 ? [Session.MessageBytes, 64, 16 << 10] : []
        );

    public string ExplainNoChoice()
    {
        var owner = costTable.PublishedId is { } id ? $"The paper on {id}" : "The run";
        if (!costTable.Has(ranking.Unit) && costTable.Implementations.Count > 0)
        {
            return ranking.Unit == CostUnit.Joules
                ? $"{owner} has no joules. Rank with --by time, assume a power with --watts, or measure a run with "
                    + "--energy."
                : $"{owner} has no times. Rank with --by joules.";
        }

        if (Session.Handshake == Handshake.Tls)
        {
            return $"{owner} has no TLS handshake with its cipher for this workload."
                + (Command is null ? "" : $" Measure them with: {Command}");
        }

        var absent = Absent().ToList();
        var lacks = absent
            .Select(job => $"no {job.Name}")
            .Concat(
                Missing.Take(8).Select(name => $"no {(ranking.Unit == CostUnit.Joules ? "joules" : "time")} for {name}")
            );
        var level =
            absent.Count == 0
                ? ""
                : $" It counts only {(Session.Historical ? "" : "current ")}algorithms of {Session.SecurityBits} "
                    + "bits or more (--security, --historical)"
                    + (Session.PostQuantum ? ", and only quantum-safe ones (--post-quantum)." : ".");
        var ways = string.Concat(absent.Select(job => job.Way).Distinct());
        var cure =
            absent.Exists(job => job.Examples.Length == 0)
                ? " The catalogue has nothing so strong for every job: lower --security."
            : Command is { } command ? $" Measure what is missing with: {command}"
            : "";
        return $"{owner} has no complete choice for this workload: {string.Join("; ", lacks)}.{level}{ways}{cure}";
    }

    // Half a handshake is no candidate, but is needed again once the other half is there.
    private IEnumerable<string> Present() =>
        costTable
            .Implementations.Where(candidate =>
                candidate.Facts.Family is Family.Signature or Family.KeyExchange
                && Session.Handshake != Handshake.None
                && IsAllowed(candidate)
            )
            .Concat(ranking.Candidates.SelectMany(part => part.Selections).Select(pick => pick.Implementation))
            .Select(candidate => candidate.Algorithm);

    private bool IsAllowed(ImplementationCosts candidate) =>
        Session.Admits(candidate) && (candidate.Facts.Security.Bits ?? 0) >= Session.SecurityBits;

    private IEnumerable<(string Name, string[] Examples, string Way)> Absent()
    {
        const string NoHandshake = " --handshake none leaves the handshake out.";
        var hasHandshake = Session.Handshake != Handshake.None;
        if (Session.Handshake == Handshake.Static)
        {
            if (!ranking.Candidates.Any(part => part[AlgorithmRole.Signature] is not null))
            {
                yield return (
                    "RSA, nor a signature with the key exchange of its group",
                    Strong("rsa-2048", "ecdsa-p256", "ecdh-p256", "ecdsa-p521", "ecdh-p521"),
                    NoHandshake
                );
            }
        }
        else
        {
            if ((hasHandshake || Session.Signs + Session.Verifies > 0) && !Has(Family.Signature))
            {
                yield return (
                    "signature",
                    Strong("ecdsa-p256", "ed25519", "ml-dsa-65", "ecdsa-p521"),
                    hasHandshake ? NoHandshake : ""
                );
            }

            if (hasHandshake && !Has(Family.KeyExchange))
            {
                yield return (
                    "key exchange",
                    Strong("ecdh-p256", "x25519", "ml-kem-768", "ecdh-p521"),
                    Session.Historical ? NoHandshake + " --handshake static lets RSA carry the key." : NoHandshake
                );
            }
        }

        if (Session.Messages > 0 && !ranking.Candidates.Any(part => part[AlgorithmRole.Cipher] is not null))
        {
            yield return (
                Session.Historical ? "cipher" : "authenticated cipher",
                Strong("aes-128-gcm", "aes-256-gcm", "chacha20-poly1305"),
                " --messages 0 leaves the messages out."
            );
        }

        bool Has(string family) =>
            costTable.Implementations.Any(candidate => candidate.Facts.Family == family && IsAllowed(candidate));

        string[] Strong(params string[] ids) =>
            [.. ids.Where(id => Catalogue.Builtin.Find(id)?.Security is { } security && Suits(security)).Take(3)];

        bool Suits(Security security) =>
            security.Bits >= Session.SecurityBits && !(Session.PostQuantum && security.QuantumSafe == false);
    }

    private IEnumerable<string> Operations()
    {
        var signsMessages = Session.Signs + Session.Verifies > 0;
        return
        [
            .. Session.Messages > 0 || Session.Handshake == Handshake.Static
                ? ["encrypt", "decrypt", "key-setup"]
                : Array.Empty<string>(),
            .. ranking.Candidates.Any(part => part[AlgorithmRole.Mac] is not null) ? ["mac"] : Array.Empty<string>(),
            .. Session.Handshake != Handshake.None || signsMessages ? ["sign", "verify"] : Array.Empty<string>(),
            .. Session.Handshake != Handshake.None
                ? ["keygen", "agree", "encapsulate", "decapsulate"]
                : Array.Empty<string>(),
            .. signsMessages ? ["hash"] : Array.Empty<string>(),
        ];
    }
}
