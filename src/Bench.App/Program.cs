using System.Globalization;
using Bench.App.Commands;
using Bench.App.Running.Workers;

CultureInfo.DefaultThreadCurrentCulture = CultureInfo.InvariantCulture;
return args is [Worker.Argument] ? Worker.Serve() : Dispatcher.Run(args);
