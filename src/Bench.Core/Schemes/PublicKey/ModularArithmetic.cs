using System.Numerics;
using Bench.Core.Abstractions;
using Bench.Core.Verification;
using Vector = Bench.Core.Abstractions.Vector;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>
/// The exponents of a variant of <c>mod-exp</c>: those from <paramref name="Min"/> to <paramref name="Max"/>.
/// </summary>
internal sealed record ExponentRange(string Variant, int Min, int Max)
{
    public static IReadOnlyList<ExponentRange> All { get; } =
    [new("exponent=8-bit", 1, 255), new("exponent=3", 3, 3), new("exponent=65537", 65537, 65537)];
}

/// <summary>Arithmetic modulo a prime, on one library's big integers.</summary>
/// <param name="exponents">Null for every operation, with exponents as long as the modulus.</param>
internal abstract class ModularArithmetic<TNumber>(string provider, int bits, ExponentRange? exponents)
    : Implementation(provider, exponents?.Variant ?? "")
{
    private const string Reduce = "mod-reduce";
    private const string Add = "mod-add";
    private const string Multiply = "mod-mul";
    private const string Invert = "mod-inverse";
    private const string Exponentiate = "mod-exp";

    // Enough that a branch predictor cannot learn them, and one for each 8-bit exponent.
    private const int OperandSets = 255;

    /// <summary>Only <c>mod-reduce</c>, of a number as long as the modulus in place of a product.</summary>
    public bool ReducesShortOperands { get; init; }

    public override string Variant => ReducesShortOperands ? $"operand={bits}-bit" : base.Variant;

    public override IReadOnlyList<Operation> Operations =>
        OffersEveryOperation
            ? [new(Reduce), new(Add), new(Multiply), new(Invert), new(Exponentiate)]
            : [new(ReducesShortOperands ? Reduce : Exponentiate)];

    protected bool OffersEveryOperation => exponents is null && !ReducesShortOperands;

    public override bool Accepts(Vector vector)
    {
        var isOffered = Operations.Any(operation => operation.Name == vector.GetString("operation"));
        if (!isOffered || exponents is null)
        {
            return isOffered;
        }

        var exponent = Number(vector.GetBytes("operand"));
        return exponent >= exponents.Min && exponent <= exponents.Max;
    }

    public override void CheckKnownAnswer(Vector vector)
    {
        var operation = vector.GetString("operation");
        var operand = operation is Reduce or Invert ? BigInteger.Zero : Number(vector.GetBytes("operand"));
        var result = ArithmeticWorkload(
                operation,
                Number(vector.GetBytes("modulus")),
                [(Number(vector.Input), operand)]
            )
            .RunAndGetResult();
        WrongAnswerException.ThrowIfDifferent(
            $"the result of {operation}",
            vector.Output,
            UnsignedInteger.ToFixedWidth(Bytes(Export(result)), vector.Output.Length)
        );
    }

    public override Workload CreateWorkload(Operation operation, int size)
    {
        var modulus = Number(KnownAnswers.For($"bigint-{bits}").First().GetBytes("modulus"));
        if (ReducesShortOperands)
        {
            var shortOperands = SampleData
                .Inputs(OperandSets, bits / 8)
                .Select(bytes => (Number(bytes), BigInteger.Zero));
            return ArithmeticWorkload(Reduce, modulus, [.. shortOperands]);
        }

        BigInteger[] numbers =
        [
            .. SampleData.Inputs(2 * OperandSets, bits / 4).Select(bytes => Number(bytes) % modulus),
        ];
        var operands = Enumerable
            .Range(0, OperandSets)
            .Select(i => Operands(operation.Name, numbers[2 * i], numbers[(2 * i) + 1], i));
        return ArithmeticWorkload(operation.Name, modulus, [.. operands]);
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

    private static bool IsCorrect(
        string operation,
        BigInteger a,
        BigInteger b,
        BigInteger modulus,
        BigInteger result
    ) =>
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
            (Exponentiate, null) => (a, b | (BigInteger.One << (bits - 1))),

            // Steps of 97 visit every exponent, and mix short with long in any few calls.
            (Exponentiate, { } range) => (a, range.Min + (index * 97 % (range.Max - range.Min + 1))),
            _ => (a, b),
        };

    private RoundRobinWorkload<(TNumber A, TNumber B), TNumber> ArithmeticWorkload(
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
                    IsCorrect(operation, Export(pair.A), Export(pair.B), modulus, Export(result)),
                    $"{operation} gave a wrong result"
                )
        );
    }
}
