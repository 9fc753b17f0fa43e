namespace Bench.Core.Providers.Mcl;

/// <summary>The state that is global to an instance of mcl.</summary>
/// <param name="IsStandard">
/// ZCash's encodings and RFC 9380's hashing, which only BLS12-381 has, in place of mcl's own.
/// </param>
internal sealed record MclMode(int CurveId, bool IsStandard)
{
    /// <summary>
    /// Ten times the words of a scalar, plus the words of a field element. It fixes the sizes of mcl's structs.
    /// </summary>
    private const int Layout = 46;
    private const int Rfc9380 = 5;

    /// <summary>Must not overlap any other call into the instance.</summary>
    public void ApplyTo(IMclInstance instance)
    {
        var status = instance.Function("mclBn_init")(CurveId, Layout);
        if (status != 0)
        {
            throw new MclException(
                status < -Layout
                    ? $"was built for other field sizes (mclBn_init gave {status}). Build it with MCL_FP_BIT=384 "
                        + "and MCL_FR_BIT=256, the defaults"
                    : $"was built without curve {CurveId} (mclBn_init gave {status}). Build it with the default "
                        + "settings"
            );
        }

        // Older versions leave the subgroup checks off.
        instance.Function("mclBn_verifyOrderG1")(1);
        instance.Function("mclBn_verifyOrderG2")(1);
        instance.Function("mclBn_setETHserialization")(IsStandard ? 1 : 0);
        if (IsStandard && instance.Function("mclBn_setMapToMode")(Rfc9380) != 0)
        {
            throw new MclException("cannot hash as RFC 9380 does. Use mcl 3.06 or later");
        }
    }
}
