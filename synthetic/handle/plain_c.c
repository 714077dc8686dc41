/* A cuDNN program in C99: versions, statuses, streams, messages and a bias. */
#include <cuda_runtime_api.h>
#include <cudnn.h>
#include <stdio.h>
#include <string.h>

#define CHECK(call) report((int)(call), __LINE__)

static void report(int status, int line) {
    if (status != 0) printf("FAILED: line %d, status %d\n", line, status);
}

static void expect(const char* label, int holds) { printf("%s: exact %d\n", label, holds != 0); }

static void versions(void) {
    int major = -1, minor = -1, patch = -1;
    CHECK(cudnnGetProperty(MAJOR_VERSION, &major));
    CHECK(cudnnGetProperty(MINOR_VERSION, &minor));
    CHECK(cudnnGetProperty(PATCH_LEVEL, &patch));
    expect("major version is the header's", major == CUDNN_MAJOR);
    expect("version is made of its parts",
           (int)cudnnGetVersion() == major * (major >= 9 ? 10000 : 1000) + minor * 100 + patch);
    expect("runtime version is known", cudnnGetCudartVersion() > 0);
#if CUDNN_MAJOR >= 8
    if (cudnnGetMaxDeviceVersion() < 900) printf("FAILED: the newest device is too old\n");
#endif
#if CUDNN_MAJOR >= 9
    CHECK(cudnnGraphVersionCheck());
    CHECK(cudnnOpsVersionCheck());
    CHECK(cudnnCnnVersionCheck());
    CHECK(cudnnAdvVersionCheck());
#elif CUDNN_MAJOR == 8
    CHECK(cudnnOpsInferVersionCheck());
    CHECK(cudnnOpsTrainVersionCheck());
    CHECK(cudnnCnnInferVersionCheck());
    CHECK(cudnnCnnTrainVersionCheck());
    CHECK(cudnnAdvInferVersionCheck());
    CHECK(cudnnAdvTrainVersionCheck());
#endif
}

static void countError(cudnnSeverity_t severity, void* count, const cudnnDebug_t* debug,
                       const char* message) {
    if (severity == CUDNN_SEV_ERROR && debug->cudnn_version >= 7000 && message[0]) ++*(int*)count;
}

static void messages(void) {
    cudnnTensorDescriptor_t tensor;
    const int dims[] = {2, 0, 4, 5}, strides[] = {60, 20, 5, 1};
    int errors = 0;
    unsigned mask = 0;
    void* data = NULL;
    cudnnCallback_t callback = NULL;
    CHECK(cudnnCreateTensorDescriptor(&tensor));
    CHECK(cudnnSetCallback(CUDNN_SEV_ERROR_EN, &errors, countError));
    CHECK(cudnnGetCallback(&mask, &data, &callback));
    expect("callback is kept", mask == CUDNN_SEV_ERROR_EN && data == &errors && callback == countError);

    const cudnnStatus_t status = cudnnSetTensorNdDescriptor(tensor, CUDNN_DATA_FLOAT, 4, dims, strides);
    expect("empty tensor is a bad parameter", status == CUDNN_STATUS_BAD_PARAM);
    expect("callback heard of it", errors > 0);
    expect("statuses have their own names",
           strcmp(cudnnGetErrorString(status), cudnnGetErrorString(CUDNN_STATUS_SUCCESS)));
#if CUDNN_MAJOR >= 9
    char reason[16] = "";
    cudnnGetLastErrorString(reason, sizeof reason);
    if (!reason[0]) printf("FAILED: the last error has no text\n");
    cudnnGetLastErrorString(reason, sizeof reason);
    if (reason[0]) printf("FAILED: reading the last error did not clear it\n");
#endif
    CHECK(cudnnSetCallback(0, NULL, NULL));
    CHECK(cudnnDestroyTensorDescriptor(tensor));
}

static void addBiasOnStream(void) {
    const float one = 1, bias[] = {10, 20};
    float image[] = {1, 2, 3, 4, 5, 6, 7, 8};
    void *deviceImage, *deviceBias;
    cudnnHandle_t handle;
    cudnnTensorDescriptor_t imageDesc, biasDesc;
    cudaStream_t stream, current;
    cudnnStatus_t pending = CUDNN_STATUS_INTERNAL_ERROR;

    CHECK(cudnnCreate(&handle));
    CHECK(cudnnGetStream(handle, &current));
    expect("new handle has the null stream", current == NULL);
    CHECK(cudaStreamCreate(&stream));
    CHECK(cudnnSetStream(handle, stream));
    CHECK(cudnnGetStream(handle, &current));
    expect("stream is kept", current == stream);

    CHECK(cudnnCreateTensorDescriptor(&imageDesc));
    CHECK(cudnnCreateTensorDescriptor(&biasDesc));
    CHECK(cudnnSetTensor4dDescriptor(imageDesc, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 2, 2, 2));
    CHECK(cudnnSetTensor4dDescriptor(biasDesc, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 2, 1, 1));
    CHECK(cudaMalloc(&deviceImage, sizeof image));
    CHECK(cudaMalloc(&deviceBias, sizeof bias));
    CHECK(cudaMemcpy(deviceImage, image, sizeof image, cudaMemcpyHostToDevice));
    CHECK(cudaMemcpy(deviceBias, bias, sizeof bias, cudaMemcpyHostToDevice));
    CHECK(cudnnAddTensor(handle, &one, biasDesc, deviceBias, &one, imageDesc, deviceImage));
    CHECK(cudnnQueryRuntimeError(handle, &pending, CUDNN_ERRQUERY_BLOCKING, NULL));
    expect("no error is pending", pending == CUDNN_STATUS_SUCCESS);
    CHECK(cudaMemcpy(image, deviceImage, sizeof image, cudaMemcpyDeviceToHost));
    printf("image with bias: float");
    for (int i = 0; i < 8; ++i) printf(" %g", image[i]);
    printf("\n");

    CHECK(cudaFree(deviceImage));
    CHECK(cudaFree(deviceBias));
    CHECK(cudnnDestroyTensorDescriptor(imageDesc));
    CHECK(cudnnDestroyTensorDescriptor(biasDesc));
    CHECK(cudnnDestroy(handle));
    CHECK(cudaStreamDestroy(stream));
}

int main(void) {
    versions();
    addBiasOnStream();
    messages();
    return 0;
}
