using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Providers.OwnCode;

/// <summary>A user's class in the catalogue. The scheme around it times and checks it like any provider.</summary>
/// <param name="host">Null in a worker, which runs the user's code itself.</param>
internal sealed class OwnImplementation(OwnClass code, Implementation scheme, IOwnCodeHost? host)
    : Implementation(code.Provider, scheme.Variant)
{
    private const string KeySetup = "key-setup";

    public OwnClass Code => code;

    public ImplementationId Id => new(code.Algorithm, Variant, Provider);

    public override IReadOnlyList<Operation> Operations =>
        [.. scheme.Operations.Where(operation => !code.IsNative || operation.Name != KeySetup)];

    public override Security? Security => scheme.Security;

    public override string? Remark =>
        string.Join(' ', new[] { scheme.Remark, code.Remark }.OfType<string>()) is { Length: > 0 } text ? text : null;

    // A new algorithm does not tell the size of its state, and no user's code tells that of its tables.
    public override IReadOnlyDictionary<string, int> Footprint =>
        scheme.Footprint.Where(size => size is not ({ Key: "tables" } or { Key: "state", Value: 0 })).ToDictionary();

    public override string? GetUnavailableReason()
    {
        if (host is not null)
        {
            return host.GetUnavailableReason(this);
        }

        try
        {
            code.Create();
            return null;
        }
        catch (PlatformNotSupportedException error)
        {
            return PlainText.Printable(error.Message).TrimEnd('.');
        }
    }

    public override bool Accepts(Vector vector) => scheme.Accepts(vector) && HasPlainParameters(vector);

    public override void CheckKnownAnswer(Vector vector) => Run(VectorCheck.KnownAnswer, vector);

    public override bool Rejects(Vector vector) => Run(VectorCheck.Rejection, vector);

    public override void CheckMonteCarlo(Vector vector) => Run(VectorCheck.MonteCarlo, vector);

    /// <summary>Throws as the method that <paramref name="check"/> stands for does.</summary>
    /// <returns>Whether the vector was rejected.</returns>
    public bool Run(VectorCheck check, Vector vector)
    {
        if (host is not null)
        {
            return host.Run(this, check, vector);
        }

        switch (check)
        {
            case VectorCheck.Rejection:
                return scheme.Rejects(vector);
            case VectorCheck.MonteCarlo:
                scheme.CheckMonteCarlo(vector);
                return false;
            default:
                scheme.CheckKnownAnswer(vector);
                return false;
        }
    }

    public override Workload CreateWorkload(Operation operation, int size) =>
        host is null
            ? scheme.CreateWorkload(operation, size)
            : throw new InvalidOperationException("A user's code is timed in a worker only.");

    // The base types take no block counter and no context, and a C function no length for its digest.
    private bool HasPlainParameters(Vector vector) =>
        !(vector.Has("counter") && vector.GetUInt32("counter") != 0)
        && !(vector.Has("context") && vector.GetBytes("context").Length > 0)
        && !(code.IsNative && HasOtherDigestLength(vector));

    private bool HasOtherDigestLength(Vector vector) =>
        scheme.Footprint.TryGetValue("digest", out var bytes) && vector.Has("output") && vector.Output.Length != bytes;
}
