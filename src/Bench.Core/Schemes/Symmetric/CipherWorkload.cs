using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.Symmetric;

/// <summary>Encrypts or decrypts one whole message per call.</summary>
internal sealed class CipherWorkload : Workload
{
    private readonly Cipher cipher;
    private readonly (byte[] Key, byte[] Input)[] turns;
    private readonly bool includesSetup;
    private readonly Action<CipherWorkload> confirm;
    private int turn;

    /// <param name="turns">Taken in rotation when set-up is included; otherwise only the last is used.</param>
    public CipherWorkload(
        Cipher cipher,
        (byte[] Key, byte[] Input)[] turns,
        byte[] output,
        bool includesSetup,
        Action<CipherWorkload> confirm
    )
    {
        this.cipher = cipher;
        this.turns = turns;
        this.includesSetup = includesSetup;
        this.confirm = confirm;
        Output = output;
        turn = turns.Length - 1;
        if (!includesSetup)
        {
            cipher.SetKey(Key);
        }
    }

    public Cipher Cipher => cipher;

    /// <summary>The last call's key.</summary>
    public byte[] Key => turns[turn].Key;

    /// <summary>The last call's input.</summary>
    public byte[] Input => turns[turn].Input;

    public byte[] Output { get; }

    public override void Run()
    {
        if (includesSetup)
        {
            turn = turn + 1 == turns.Length ? 0 : turn + 1;
            cipher.SetKey(Key);
        }

        cipher.Process(Input, Output);
    }

    public override void VerifyLastResult() => confirm(this);

    public override void Dispose()
    {
        cipher.Dispose();
        base.Dispose();
    }
}
