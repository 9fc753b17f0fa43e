using System.Globalization;
using Bench.App.Commands;
using Bench.App.Running.Interleaving;
using Bench.App.Running.Workers;

CultureInfo.DefaultThreadCurrentCulture = CultureInfo.InvariantCulture;
return args is [Worker.Argument] ? Worker.Serve()
    : args is [ProgramBuild.DescribeVerb] ? ProgramBuild.DescribeThisOne()
    : LastErrorHandler.Guard(() => Dispatcher.Run(args));
