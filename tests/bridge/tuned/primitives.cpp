// What the tuned kernels are built from, against plain arithmetic.
#include "kernels/divisor.h"
#include "kernels/launch.h"
#include "kernels/shuffles.h"
#include "oracle.h"

namespace {

void divideAsTheProcessorDoes() {
    std::mt19937 random;
    std::vector<uint32_t> divisors{3, 7, 49, 641, 3136, INT32_MAX - 1, INT32_MAX};
    for (int bit = 0; bit < 31; ++bit)
        divisors.insert(divisors.end(), {1u << bit, (1u << bit) + 1, uint32_t(random() >> (bit + 2)) + 1});
    bool holds = true;
    for (uint32_t value : divisors) {
        const Divisor divisor(value);
        const uint32_t lastMultiple = INT32_MAX / value * value, any = random() >> 1;
        for (uint32_t n : {0u, value - 1, value, lastMultiple - 1, lastMultiple, uint32_t{INT32_MAX}, any})
            holds &= n / divisor == n / value && n % divisor == n % value;
    }
    expect("division by a constant", holds);
}

struct Span {
    int first, last;
};

// Joining spans works in one order only, so this also shows that each thread gets the same result.
void reduceInTeams(Call& call, int threads, int size) {
    const auto wrong = static_cast<int*>(call.scratch(sizeof(int)));
    *wrong = 0;
    const auto body = [=] __device__() {
        const int thread = threadIdx.x, first = thread / size * size, last = first + size - 1;
        const Span span = teamReduce(Span{thread, thread}, size, [](Span a, Span b) {
            return a.last + 1 == b.first ? Span{a.first, b.last} : Span{-2, -2};
        });
        const double sum = teamSum(thread + 0x1p-30, size);
        *wrong += span.first != first || span.last != last || sum != size * ((first + last) / 2.0 + 0x1p-30);
    };
    launchTuned<1024>(call, 2, body, threads);
    expect("teams of " + std::to_string(size) + " in " + std::to_string(threads), *wrong == 0);
}

void checkLaunchesDespiteAPendingError() {
    const auto launchWith = [](int threads) {
        return guarded("probe", handle,
                       [&](Call& call) { launchTuned(call, 1, [] __device__() {}, threads); });
    };
    expect("a bad launch fails", launchWith(2048) != miopenStatusSuccess);
    expect("its error is not left for the program", hipGetLastError() == hipSuccess);
    const hipError_t pending = hipSetDevice(99);
    expect("a good launch succeeds with an error pending", launchWith(32) == miopenStatusSuccess);
    expect("the error stays", pending != hipSuccess && hipPeekAtLastError() == pending);
    expect("a bad launch fails with an error pending", launchWith(2048) != miopenStatusSuccess);
    expect("the program still finds an error", hipGetLastError() != hipSuccess);
}

}  // namespace

int main() {
    divideAsTheProcessorDoes();
    checkLaunchesDespiteAPendingError();
    Call call(handle);
    for (int threads : {32, 256, 1024}) {
        for (int size = 1; size <= threads; size *= 2) reduceInTeams(call, threads, size);
    }
}
