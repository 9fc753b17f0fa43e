using Bench.Core.Catalog;
using Bench.Core.Results;
using Bench.Core.Schemes;
using Bench.Core.Verification;

namespace Bench.Core.Tests.Providers.OwnCode;

/// <summary>What a worker does with a user's code, without the timing.</summary>
internal static class OwnCodeChecks
{
    public const int LongBytes = 4096;

    public static List<VerificationResult> KnownAnswersOf(OwnCodeCatalogue joined) =>
        [
            .. joined.Implementations.Select(one =>
                KnownAnswerTest.Check(joined.Catalogue.Find(one.Code.Algorithm)!, one)
            ),
        ];

    public static void AssertPassesKnownAnswers(OwnCodeCatalogue joined)
    {
        Assert.NotEmpty(joined.Implementations);
        Assert.All(KnownAnswersOf(joined), result => Assert.Equal(new VerificationResult(CaseStatus.Ok), result));
    }

    public static void RunEveryOperation(OwnCodeCatalogue joined)
    {
        foreach (var implementation in joined.Implementations)
        {
            foreach (var operation in implementation.Operations)
            {
                KnownAnswerSteps.RunOnce(implementation.CreateWorkload(operation, operation.PaddedSize(LongBytes)));
            }
        }
    }
}
