// Each scenario uses, or misuses, the CPU device in one way. The first argument picks it.
#include <cpu_device.h>
#include <hip/hip_runtime.h>
#include <hipblas/hipblas.h>
#include <miopen/miopen.h>

#include <map>
#include <string>
#include <thread>
#include <utility>

namespace {

float* allocate(size_t count) {
    float* data = nullptr;
    hipMallocManaged(&data, count * sizeof(float));
    return data;
}

template <class T, int kFactor>
__global__ void add(T* total, T amount, const void* unused) {
    atomicAdd(total, kFactor * amount);
}

__global__ void sumOfIndices(float* total) {
    extern __shared__ float byWave[];
    float sum = threadIdx.x;
    for (int distance = warpSize / 2; distance; distance /= 2) sum += __shfl_down(sum, distance);
    if (threadIdx.x % warpSize == 0) byWave[threadIdx.x / warpSize] = sum;
    __syncthreads();
    if (threadIdx.x == 0) *total = byWave[0] + byWave[1];
}

void launchForms() {
    float* total = allocate(1);
    *total = 0;
    int evaluations = 0;
    void (*table[])(float*, float, const void*) = {add<float, 1000>};
    ::add<float, 1> < < < dim3(2, 1), 8 >> 1 >>> (total, ++evaluations, nullptr);
    if (total) table[0]<<<1, 1>>>(total, std::pair<int, float>(0, 2).second, NULL);
    hipLaunchKernelGGL(HIP_KERNEL_NAME(add<float, 100>), 1, 1, 0, 0, total, evaluations < 2, "k<<<1, 1>>>()");
    std::printf("%g %d", *total, evaluations);
}

void cooperation() {
    float* total = allocate(1);
    sumOfIndices<<<1, 128, 2 * sizeof(float)>>>(total);
    std::printf("%g", *total);
}

void counts() {
    hipStream_t stream;
    hipStreamCreate(&stream);
    hipFree(allocate(1));
    cpuDeviceResetCounts();
    float *first = allocate(1), *second = allocate(1);
    hipMemsetAsync(first, 0, sizeof(float), stream);
    add<float, 1><<<1, 1, 0, stream>>>(first, 1, nullptr);
    hipMemcpyAsync(second, first, sizeof(float), hipMemcpyDeviceToDevice, stream);
    hipStreamSynchronize(stream);
    hipMemcpy(first, second, sizeof(float), hipMemcpyDeviceToDevice);
    hipFree(second);
    const CpuDeviceCounts seen = cpuDeviceCounts();
    std::printf("launches %ld allocations %ld frees %ld copies %ld fills %ld waits %ld null %ld",
                seen.launches, seen.allocations, seen.frees, seen.copies, seen.fills, seen.synchronisations,
                seen.nullStreamWork);
}

void allocateThrice() {
    for (int attempt = 0; attempt < 3; ++attempt) std::printf("%d", allocate(1) != nullptr);
}

void failSecondAllocation() {
    cpuDeviceFailAllocation(2);
    allocateThrice();
}

void overrunningCopy() {
    float host[3] = {};
    std::printf("%s", hipGetErrorName(hipMemcpy(allocate(2), host, sizeof host, hipMemcpyHostToDevice)));
}

void oversizedGroup() {
    add<float, 1><<<1, 1025>>>(allocate(1), 1, nullptr);
    std::printf("%s", hipGetErrorName(hipGetLastError()));
}

float miopenTanh(float value) {
    miopenHandle_t handle;
    miopenTensorDescriptor_t tensor;
    miopenActivationDescriptor_t activation;
    miopenCreate(&handle);
    miopenCreateTensorDescriptor(&tensor);
    miopenSet4dTensorDescriptor(tensor, miopenFloat, 1, 1, 1, 1);
    miopenCreateActivationDescriptor(&activation);
    miopenSetActivationDescriptor(activation, miopenActivationTANH, 1, 1, 0);
    float one = 1, zero = 0, *data = allocate(1);
    *data = value;
    miopenActivationForward(handle, activation, &one, tensor, data, &zero, tensor, data);
    miopenDestroy(handle);
    return *data;
}

void linearAlgebra() {
    const float matrix[] = {1, 2, 3, 4, 5, 6}, ones[] = {1, 1, 1}, two = 2, zero = 0;
    float everyOther[] = {0, -1, 0}, product[4];
    hipblasHandle_t handle;
    hipblasCreate(&handle);
    hipblasSgemv(handle, HIPBLAS_OP_T, 3, 2, &two, matrix, 3, ones, 1, &zero, everyOther, 2);
    hipblasSaxpy(handle, 2, &two, matrix, 1, everyOther, 2);
    hipblasSscal(handle, 2, &two, everyOther, 2);
    hipblasSgemm(handle, HIPBLAS_OP_T, HIPBLAS_OP_N, 2, 2, 3, ones, matrix, 3, matrix, 3, &zero, product, 2);
    hipblasDestroy(handle);
    for (float value : everyOther) std::printf("%g ", value);
    std::printf("%g %g %g", product[0], product[1], product[3]);
}

void useDevice() {
    float* total = allocate(1);
    sumOfIndices<<<2, 128, 2 * sizeof(float)>>>(total);
    miopenTanh(*total);
    hipFree(total);
}

template <class Work>
void inTwoThreads(Work work) {
    std::thread first(work), second(work);
    first.join();
    second.join();
}

void raceBetweenLaunches() {
    static int shared;
    inTwoThreads([] {
        hipDeviceSynchronize();
        ++shared;
        hipDeviceSynchronize();
    });
}

void sharedUserObject() {
    hipStream_t stream;
    hipGraph_t graph;
    hipUserObject_t object;
    hipStreamCreate(&stream);
    hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal);
    hipStreamEndCapture(stream, &graph);
    hipUserObjectCreate(&object, nullptr, [](void*) { std::printf("destroyed"); }, 1, 0);
    hipGraphRetainUserObject(graph, object, 1, 0);
    hipUserObjectRelease(object, 1);
    std::printf("held ");
    hipGraphDestroy(graph);
}

void capturedWork() {
    float* data = allocate(2);
    data[0] = 3, data[1] = 4;
    hipStream_t stream;
    hipGraph_t graph;
    hipStreamCreate(&stream);
    hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal);
    hipMemcpyAsync(data + 1, data, sizeof(float), hipMemcpyDefault, stream);
    hipMemsetAsync(data, 0, sizeof(float), stream);
    CpuDeviceLaunch(1, 1, 0, stream).run([=] { data[0] = 5; });
    hipStreamEndCapture(stream, &graph);
    hipGraphDestroy(graph);
    std::printf("%g %g", data[0], data[1]);
}

void perThreadStream() {
    float* data = allocate(2);
    data[0] = 3;
    hipMemcpy_spt(data + 1, data, sizeof(float), hipMemcpyDefault);
    std::printf("%d %g", hipStreamSynchronize_spt(nullptr), data[1]);
}

const std::map<std::string, void (*)()> kScenarios = {
    {"shared-user-object", sharedUserObject},
    {"captured-work", capturedWork},
    {"per-thread-stream", perThreadStream},
    {"launch-forms", launchForms},
    {"cooperation", cooperation},
    {"counts", counts},
    {"allocate-thrice", allocateThrice},
    {"fail-second-allocation", failSecondAllocation},
    {"overrunning-copy", overrunningCopy},
    {"oversized-group", oversizedGroup},
    {"fresh-memory", [] { std::printf("%d", std::isnan(*allocate(1))); }},
    {"write-past-end", [] { allocate(2)[2] = 0; }},
    {"write-before-start", [] { allocate(2)[-1] = 0; }},
    {"read-past-end", [] { std::printf("%g", allocate(2)[2]); }},
    {"miopen-tanh", [] { std::printf("%.5f %ld", miopenTanh(0.5f), cpuDeviceCounts().launches); }},
    {"linear-algebra", linearAlgebra},
    {"threads", [] { inTwoThreads(useDevice); }},
    {"race", raceBetweenLaunches},
};

}  // namespace

int main(int, char** arguments) { kScenarios.at(arguments[1])(); }
