// Prints the least CPU time that each step of the ported network takes, in nanoseconds, one to a line.
// bridge_speed.py links it so that MIOpen's computing calls, kernel launches and waits return at once.
#include <cpu_device.h>

#include "../tests/bridge/network/extended.h"
#include "bridge_timing.h"

int main(int, char** arguments) {
    const Handle handle;
    const Model model(kVariants.at(arguments[1]));
    const Extended steps(handle, model);
    for (const Step& step : steps) CHECK(step.run(handle));

    // Each step's rounds are spread over the whole run, so that a busy moment spoils few of them.
    std::map<std::string, double> least;
    cpuDeviceResetCounts();
    for (int round = 0; round < kRounds; ++round) {
        for (const Step& step : steps) {
            const double time = nanosecondsPerCall([&] { return step.run(handle); });
            least[step.name] = round == 0 ? time : std::min(least[step.name], time);
        }
    }
    if (cpuDeviceCounts().launches > 0) std::printf("FAILED: a kernel ran, so its time was counted\n");
    for (const Step& step : steps) std::printf("%s: %.0f\n", step.name.c_str(), least[step.name]);
}
