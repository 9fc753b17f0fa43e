using Bench.Core.Catalog;
using Bench.Core.Catalog.Families;
using Bench.Core.Results;
using Bench.Core.Verification;

namespace Bench.Core.Tests.Schemes.Symmetric;

public class WorkloadTests
{
    [Fact]
    public void Every_implementation_passes_the_gate_and_confirms_its_workloads()
    {
        Assert.All(SymmetricAlgorithms.All(), algorithm => Assert.All(algorithm.Implementations.Where(each => each.FindObstacle() is null), implementation =>
        {
            var verdict = Gate.Check(algorithm, implementation);
            Assert.True(verdict.Status == (algorithm.Id == "ssc2" ? CaseStatus.Unverified : CaseStatus.Ok), $"{implementation.Provider} {implementation.Variant}: {verdict}");
            foreach (var operation in implementation.Operations)
            {
                using var workload = implementation.Prepare(operation, operation.Padded(301));
                workload.Run();
                workload.Run();
                workload.Confirm();
            }
        }));
    }
}
