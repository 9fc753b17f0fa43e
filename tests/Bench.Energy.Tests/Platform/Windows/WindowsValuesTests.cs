using Bench.Energy.Platform;
using Bench.Energy.Platform.Windows;

namespace Bench.Energy.Tests.Platform.Windows;

public sealed class WindowsValuesTests
{
    [Theory]
    [InlineData(22631, null, false)]
    [InlineData(26100, null, true)]
    [InlineData(26100, 0, true)]
    [InlineData(26200, 1, false)]
    public void Throttling_without_input_begins_with_24H2(int build, object? optOut, bool throttles) =>
        Assert.Equal(throttles, WindowsValues.ThrottlesWithoutInput(build, optOut));

    [Fact]
    public void Cpu_sets_are_walked_by_their_own_size_and_a_higher_class_is_faster()
    {
        byte[] sets =
        [
            .. CpuSet(32, 0, 0, 0),
            .. CpuSet(40, 0, 1, 1),
            .. CpuSet(32, 1, 0, 1),
            .. CpuSet(32, 0, 2, 1),
            .. new byte[32],
        ];

        var layout = new CoreLayout(WindowsValues.Cores(sets, allowedMask: 0b011));

        Assert.Equal("0 (efficiency), 1 (performance)", layout.ToString());
        Assert.Equal(Core.Performance, layout.ClassOf(2));
    }

    [Fact]
    public void The_temperature_is_the_hottest_wired_zone()
    {
        Assert.Equal(84.65, WindowsValues.Celsius([0, 3418, 3578, 2732])!.Value, 6);
        Assert.Null(WindowsValues.Celsius([0, 2732]));
    }

    [Fact]
    public void Frugal_plans_and_modes_get_advice()
    {
        Assert.Single(
            new DeviceConditions
            {
                PowerPlan = WindowsValues.PlanName(new Guid("a1841308-3541-4fab-bc81-f71556f20b4a")),
            }.Advise()
        );
        Assert.Single(
            new DeviceConditions
            {
                PowerMode = WindowsValues.ModeName(new Guid("961cc777-2547-4f9d-8174-7d86181b8a7a")),
            }.Advise()
        );
        Assert.Empty(
            new DeviceConditions
            {
                PowerPlan = WindowsValues.PlanName(Guid.NewGuid()),
                PowerMode = WindowsValues.ModeName(Guid.Empty),
            }.Advise()
        );
    }

    [Fact]
    public void The_wake_lock_is_set_and_cleared_by_one_thread_of_its_own()
    {
        var calls = new List<(uint Flags, int Thread)>();

        new WindowsWakeLock(flags =>
        {
            calls.Add((flags, Environment.CurrentManagedThreadId));
            return 0x80000000;
        }).Dispose();

        Assert.Equal([0x80000003, 0x80000000], calls.Select(call => call.Flags));
        Assert.NotEqual(
            Environment.CurrentManagedThreadId,
            Assert.Single(calls.Select(call => call.Thread).Distinct())
        );
    }

    private static byte[] CpuSet(int size, byte group, byte index, byte efficiencyClass) =>
        [.. FakeWindows.Words(size, 0, 256 + index), group, 0, index, 9, 9, 9, efficiencyClass, .. new byte[size - 19]];
}
