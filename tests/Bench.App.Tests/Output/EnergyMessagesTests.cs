using Bench.App.Output;
using Bench.Energy;

namespace Bench.App.Tests.Output;

public sealed class EnergyMessagesTests
{
    [Fact]
    public void Every_remedy_is_worded_with_a_flag() =>
        Assert.All(Enum.GetValues<Remedy>().Except([Remedy.None]), remedy =>
            Assert.Matches("--(energy|cores|resume)", EnergyMessages.For(new EnergyProblem("Cause:", remedy)))
        );

    [Fact]
    public void Both_kinds_of_error_carry_their_remedy_to_the_program()
    {
        var source = new EnergySourceException(new EnergyProblem("Unplug it and", Remedy.UseBattery));
        var input = new EnergyInputException(new EnergyProblem("No choice.", Remedy.LeaveCoresUnset));

        Assert.Equal("Unplug it and use --energy battery.", EnergyMessages.For(source));
        Assert.Equal("No choice. Leave out --cores.", EnergyMessages.For(input));
    }
}
