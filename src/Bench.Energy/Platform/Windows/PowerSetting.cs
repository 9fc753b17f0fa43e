using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Bench.Energy.Platform.Windows;

/// <summary>
/// A number that Windows gives only by callback: once on registering, then on each change. It is followed until the
/// process ends.
/// </summary>
internal sealed unsafe class PowerSetting
{
    private static readonly TimeSpan FirstValueLimit = TimeSpan.FromMilliseconds(100);

    private readonly TaskCompletionSource told = new();
    private volatile int value;

    public PowerSetting(Guid setting)
    {
        if (OptionalCall.Try(() => Register(setting)))
        {
            told.Task.Wait(FirstValueLimit);
        }
    }

    public int? Value => told.Task.IsCompleted ? value : null;

    [UnmanagedCallersOnly(CallConvs = [typeof(CallConvStdcall)])]
    private static uint OnChange(nint context, uint type, PowerSettingChange* change)
    {
        if (
            type == Win32Constants.SettingChanged
            && change is not null
            && change->DataLength >= sizeof(int)
            && GCHandle.FromIntPtr(context).Target is PowerSetting setting
        )
        {
            setting.value = change->Data;
            setting.told.TrySetResult();
        }

        return 0;
    }

    private bool Register(Guid setting)
    {
        // DEVICE_NOTIFY_SUBSCRIBE_PARAMETERS: the callback, then its context. Like the registration, it is never freed.
        var recipient = (nint*)NativeMemory.Alloc(2, (nuint)sizeof(nint));
        recipient[0] = (nint)(delegate* unmanaged[Stdcall]<nint, uint, PowerSettingChange*, uint>)&OnChange;
        recipient[1] = GCHandle.ToIntPtr(GCHandle.Alloc(this));
        return NativeMethods.PowerSettingRegisterNotification(
                &setting,
                Win32Constants.NotifyByCallback,
                recipient,
                out _
            ) == 0;
    }
}
