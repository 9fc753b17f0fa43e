using System.Globalization;
using Bench.App.Commands;

CultureInfo.DefaultThreadCurrentCulture = CultureInfo.InvariantCulture;
return Dispatcher.Run(args);
