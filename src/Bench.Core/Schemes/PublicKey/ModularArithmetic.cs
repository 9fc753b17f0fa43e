using System.Numerics;
using Bench.Core.Abstractions;
using Bench.Core.Verification;
using Vector = Bench.Core.Abstractions.Vector;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>
/// The exponents of a variant of <c>mod-exp</c>: those from <paramref name="Least"/> to <paramref name="Most"/>.
/// </summary>
internal sealed record ShortExponents(string Variant, int Least, int Most)
{
    public static IReadOnlyList<ShortExponents> All { get; } =
    [new("exponent=8-bit", 1, 255), new("exponent=3", 3, 3), new("exponent=65537", 65537, 65537)];
}

/// <summary>Arithmetic modulo a prime, on one library's big integers.</summary>
/// <param name="exponents">Null for every operation, with exponents as long as the modulus.</param>
internal abstract class ModularArithmetic<TNumber>(string provider, int bits, ShortExponents? exponents)
    : Implementation(provider, exponents?.Variant ?? "")
{
    private const string Reduce = "mod-reduce";
    private const string Add = "mod-add";
    private const string Multiply = "mod-mul";
    private const string Invert = "mod-inverse";
    private const string Raise = "mod-exp";

    // Enough that a branch predictor cannot learn them, and one for each 8-bit exponent.
    private const int OperandSets = 255;

    public override IReadOnlyList<Operation> Operations =>
        OffersEveryOperation ? [new(Reduce), new(Add), new(Multiply), new(Invert), new(Raise)] : [new(Raise)];

    protected bool OffersEveryOperation => exponents is null;

    public override bool Accepts(Vector vector)
    {
        var isOffered = Operations.Any(operation => operation.Name == vector.Text("operation"));
        if (!isOffered || exponents is null)
        {
            return isOffered;
        }

        var exponent = Number(vector.Bytes("operand"));
        return exponent >= exponents.Least && exponent <= exponents.Most;
    }

    public override void Check(Vector vector)
    {
        var operation = vector.Text("operation");
        var operand = operation is Reduce or Invert ? BigInteger.Zero : Number(vector.Bytes("operand"));
        var result = Calculating(operation, Number(vector.Bytes("modulus")), [(Number(vector.Input), operand)]).Next();
        WrongAnswerException.ThrowIfDifferent(
            $"the result of {operation}",
            vector.Output,
            Unsigned.Fit(Bytes(Export(result)), vector.Output.Length)
        );
    }

    public override Workload Prepare(Operation operation, int size)
    {
        var modulus = Number(KnownAnswers.For($"bigint-{bits}").First().Bytes("modulus"));
        BigInteger[] numbers =
        [
            .. SampleData.Inputs(2 * OperandSets, bits / 4).Select(bytes => Number(bytes) % modulus),
        ];
        var operands = Enumerable
            .Range(0, OperandSets)
            .Select(i => Operands(operation.Name, numbers[2 * i], numbers[(2 * i) + 1], i));
        return Calculating(operation.Name, modulus, [.. operands]);
    }

    protected static BigInteger Number(byte[] bytes) => new(bytes, isUnsigned: true, isBigEndian: true);

    protected static byte[] Bytes(BigInteger number) => number.ToByteArray(isUnsigned: true, isBigEndian: true);

    protected abstract TNumber Import(BigInteger number);

    protected abstract BigInteger Export(TNumber number);

    protected abstract TNumber Mod(TNumber a, TNumber modulus);

    protected abstract TNumber ModAdd(TNumber a, TNumber b, TNumber modulus);

    protected abstract TNumber ModMultiply(TNumber a, TNumber b, TNumber modulus);

    protected abstract TNumber ModInverse(TNumber a, TNumber modulus);

    protected abstract TNumber ModPow(TNumber a, TNumber exponent, TNumber modulus);

    private static bool Holds(string operation, BigInteger a, BigInteger b, BigInteger modulus, BigInteger result) =>
        operation switch
        {
            Reduce => result == a % modulus,
            Add => result == (a + b) % modulus,
            Multiply => result == a * b % modulus,
            Invert => result.Sign > 0 && result < modulus && (a * result % modulus).IsOne,
            _ => result == BigInteger.ModPow(a, b, modulus),
        };

    private (BigInteger, BigInteger) Operands(string operation, BigInteger a, BigInteger b, int index) =>
        (operation, exponents) switch
        {
            (Reduce, _) => (a * b, b),
            (Raise, null) => (a, b | (BigInteger.One << (bits - 1))),

            // Steps of 97 visit every exponent, and mix short with long in any few calls.
            (Raise, { } range) => (a, range.Least + (index * 97 % (range.Most - range.Least + 1))),
            _ => (a, b),
        };

    private Rotation<(TNumber A, TNumber B), TNumber> Calculating(
        string operation,
        BigInteger modulus,
        (BigInteger A, BigInteger B)[] operands
    )
    {
        var m = Import(modulus);
        return new(
            [.. operands.Select(pair => (Import(pair.A), Import(pair.B)))],
            operation switch
            {
                Reduce => pair => Mod(pair.A, m),
                Add => pair => ModAdd(pair.A, pair.B, m),
                Multiply => pair => ModMultiply(pair.A, pair.B, m),
                Invert => pair => ModInverse(pair.A, m),
                _ => pair => ModPow(pair.A, pair.B, m),
            },
            (pair, result) =>
                WrongAnswerException.ThrowUnless(
                    Holds(operation, Export(pair.A), Export(pair.B), modulus, Export(result)),
                    $"{operation} gave a wrong result"
                )
        );
    }
}
