// Threads share a model. Each makes and destroys handles, and moves them between streams.
// The argument names the variant. Nothing is printed if all is well.
#include <thread>

#include "undisturbed.h"

constexpr int kThreads = 4, kHandlesPerThread = 2, kStepsPerStream = 7;

static void work(const Model& model, const Undisturbed& undisturbed) {
    for (int round = 0; round < kHandlesPerThread; ++round) {
        MovingHandle handle;
        EveryCall steps(handle, model);
        int count = 0;
        for (const Step& step : steps) {
            if (++count % kStepsPerStream == 0) handle.move();
            CHECK(step.run(handle));
        }
        undisturbed.compare(steps);
    }
}

int main(int, char** arguments) {
    // The threads get a model that no call has touched, in case one caches something in a descriptor.
    const Model model(kVariants.at(arguments[1]));
    const Undisturbed undisturbed{Model(kVariants.at(arguments[1]))};
    std::vector<std::thread> threads;
    for (int i = 0; i < kThreads; ++i) threads.emplace_back([&] { work(model, undisturbed); });
    for (std::thread& thread : threads) thread.join();
}
