// The hipRAND calls that darknet and dlib make. The distributions are hipRAND's, the sequences are not.
#include <hip/hip_runtime_api.h>
#include <hiprand/hiprand.h>

#include <random>

#include "runtime.h"

using namespace cpu_device;

struct rocrand_generator_base_type : std::mt19937 {};

namespace {

template <class T, class Draw>
hiprandStatus_t fill(T* values, size_t count, Draw draw) {
    if (overruns(values, count * sizeof(T))) fail("hipRAND was asked to write past the end of a block");
    submitWork(&CpuDeviceCounts::launches, nullptr);
    for (size_t i = 0; i < count; ++i) values[i] = draw();
    return HIPRAND_STATUS_SUCCESS;
}

}  // namespace

hiprandStatus_t hiprandCreateGenerator(hiprandGenerator_t* generator, hiprandRngType_t) {
    *generator = new rocrand_generator_base_type;
    return HIPRAND_STATUS_SUCCESS;
}

hiprandStatus_t hiprandDestroyGenerator(hiprandGenerator_t generator) {
    delete generator;
    return HIPRAND_STATUS_SUCCESS;
}

hiprandStatus_t hiprandSetPseudoRandomGeneratorSeed(hiprandGenerator_t generator, unsigned long long seed) {
    generator->seed(seed);
    return HIPRAND_STATUS_SUCCESS;
}

// In (0, 1].
hiprandStatus_t hiprandGenerateUniform(hiprandGenerator_t generator, float* values, size_t count) {
    return fill(values, count, [&] { return (((*generator)() >> 8) + 1) * 0x1p-24f; });
}

hiprandStatus_t hiprandGenerateNormal(hiprandGenerator_t generator, float* values, size_t count, float mean,
                                      float deviation) {
    std::normal_distribution<float> normal(mean, deviation);
    return fill(values, count, [&] { return normal(*generator); });
}
