using Bench.Core.Primitives;

namespace Bench.Core.Abstractions;

/// <summary>
/// One algorithm in one variant from one provider. Every worker builds the whole catalogue,
/// so a constructor only stores its arguments.
/// </summary>
internal abstract class Implementation(string provider, string variant = "")
{
    public string Provider => provider;

    /// <summary>As <c>a=b;c=d</c>; empty for the default.</summary>
    public virtual string Variant => variant;

    public abstract IReadOnlyList<Operation> Operations { get; }

    /// <summary>Set where the variant changes the algorithm's worth, as signing with MD5 does.</summary>
    public virtual Security? Security => null;

    /// <summary>What a reader must know to interpret the figures. It travels into every output.</summary>
    public virtual string? Remark => null;

    /// <summary>Sizes in bytes by name: <c>key</c>, <c>public-key</c>, <c>signature</c>, <c>ciphertext</c>, <c>state</c>, <c>tables</c>.</summary>
    public virtual IReadOnlyDictionary<string, int> Footprint => new Dictionary<string, int>();

    /// <summary>Why this device cannot run it, with the cure where there is one; null if it can.</summary>
    public virtual string? GetUnavailableReason() => null;

    /// <summary>False for a vector whose parameters this provider or variant does not offer.</summary>
    public virtual bool Accepts(Vector vector) => true;

    /// <summary>Runs the vector through the workloads that <see cref="CreateWorkload"/> returns, and spoiled copies of it too.</summary>
    /// <exception cref="WrongAnswerException">An answer differs, or a spoiled input was accepted.</exception>
    /// <exception cref="UnsupportedVectorException">It cannot run this vector.</exception>
    public abstract void CheckKnownAnswer(Vector vector);

    /// <summary>Hands the vector to the operation that judges it, such as verifying or decrypting.</summary>
    public virtual bool Rejects(Vector vector) =>
        throw new UnsupportedVectorException("no operation of this algorithm here can reject an input");

    /// <summary>Runs one of NIST's Monte Carlo tests, in which each answer makes the next input.</summary>
    public virtual void CheckMonteCarlo(Vector vector) =>
        throw new UnsupportedVectorException("this algorithm's Monte Carlo test is not run");

    /// <param name="size">Already padded to the operation's step; 0 where it takes no size.</param>
    public abstract Workload CreateWorkload(Operation operation, int size);
}
