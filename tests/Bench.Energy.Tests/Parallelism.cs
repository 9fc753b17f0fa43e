// The slow tests mostly wait for a sensor, so three fit on two cores. More at once would disturb what they meter.
[assembly: CollectionBehavior(MaxParallelThreads = 3)]
