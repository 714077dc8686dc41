// Several threads share descriptors. Each makes and destroys handles, and moves them between streams.
// The strided tensors and the accumulation make every layer need temporary memory.
#include <thread>

#include "../common/tensors.h"

const cudnnDataType_t kType = CUDNN_DATA_FLOAT;
const Dims kImage{2, 3, 6, 6}, kFilter{3, 3, 3, 3}, kPooled{2, 3, 3, 3}, kChannels{1, 3, 1, 1};
const float kOne = 1, kHalf = 0.5, kZero = 0;
constexpr int kThreads = 4, kHandlesPerThread = 2, kStreamsPerHandle = 2;

struct Layers {
    Layers() {
        CHECK(cudnnCreateFilterDescriptor(&filter));
        CHECK(cudnnSetFilterNdDescriptor(filter, kType, CUDNN_TENSOR_NCHW, 4, kFilter.data()));
        CHECK(cudnnCreateConvolutionDescriptor(&convolution));
        CHECK(cudnnSetConvolution2dDescriptor(convolution, 1, 1, 1, 1, 1, 1, CUDNN_CONVOLUTION, kType));
        CHECK(cudnnCreateActivationDescriptor(&activation));
        CHECK(cudnnSetActivationDescriptor(activation, CUDNN_ACTIVATION_TANH, CUDNN_PROPAGATE_NAN, 0));
        CHECK(cudnnCreatePoolingDescriptor(&pooling));
        CHECK(cudnnSetPooling2dDescriptor(pooling, CUDNN_POOLING_MAX, CUDNN_NOT_PROPAGATE_NAN, 2, 2, 0, 0, 2,
                                          2));
    }
    ~Layers() {
        CHECK(cudnnDestroyPoolingDescriptor(pooling));
        CHECK(cudnnDestroyActivationDescriptor(activation));
        CHECK(cudnnDestroyConvolutionDescriptor(convolution));
        CHECK(cudnnDestroyFilterDescriptor(filter));
    }

    cudnnFilterDescriptor_t filter;
    cudnnConvolutionDescriptor_t convolution;
    cudnnActivationDescriptor_t activation;
    cudnnPoolingDescriptor_t pooling;
};

Values forward(cudnnHandle_t handle, const Layers& layers, Random& random) {
    Tensor x(kType, kImage, Layout::NHWC, random), w(kType, kFilter, Layout::NCHW, random);
    Tensor bias(kType, kChannels, Layout::NCHW, random), y(kType, kImage, Layout::NCHW, random);
    Tensor normal(kType, kImage), pooled(kType, kPooled, Layout::Strided, random),
        result(kType, kPooled, Layout::NHWC);
    CHECK(cudnnConvolutionForward(handle, &kHalf, x.desc, x.data, layers.filter, w.data, layers.convolution,
                                  CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, nullptr, 0, &kHalf, y.desc,
                                  y.data));
    CHECK(cudnnAddTensor(handle, &kOne, bias.desc, bias.data, &kOne, y.desc, y.data));
    CHECK(cudnnBatchNormalizationForwardTraining(handle, CUDNN_BATCHNORM_SPATIAL, &kHalf, &kZero, y.desc,
                                                 y.data, normal.desc, normal.data, bias.desc, bias.data,
                                                 bias.data, 1, nullptr, nullptr, 1e-5, nullptr, nullptr));
    CHECK(cudnnActivationForward(handle, layers.activation, &kOne, normal.desc, normal.data, &kHalf, y.desc,
                                 y.data));
    CHECK(
        cudnnPoolingForward(handle, layers.pooling, &kOne, y.desc, y.data, &kHalf, pooled.desc, pooled.data));
    CHECK(cudnnSoftmaxForward(handle, CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, &kOne, pooled.desc,
                              pooled.data, &kZero, result.desc, result.data));
    return result.read();
}

void work(const Layers& layers, int seed, std::vector<Values>& results) {
    Random random(seed);
    for (int round = 0; round < kHandlesPerThread; ++round) {
        cudaStream_t streams[kStreamsPerHandle];
        for (cudaStream_t& stream : streams) CHECK(cudaStreamCreate(&stream));
        {
            const Handle handle;
            for (int turn = 0; turn <= kStreamsPerHandle; ++turn) {
                CHECK(cudnnSetStream(handle, streams[turn % kStreamsPerHandle]));
                results.push_back(forward(handle, layers, random));
            }
        }
        for (cudaStream_t stream : streams) CHECK(cudaStreamDestroy(stream));
    }
}

int main() {
    const Layers layers;
    std::vector<Values> results[kThreads];
    std::vector<std::thread> threads;
    for (int i = 0; i < kThreads; ++i) threads.emplace_back([&, i] { work(layers, i, results[i]); });
    for (std::thread& thread : threads) thread.join();
    for (int i = 0; i < kThreads; ++i) {
        for (size_t pass = 0; pass < results[i].size(); ++pass) {
            print("thread " + std::to_string(i) + " pass " + std::to_string(pass), kType, results[i][pass]);
        }
    }
    return 0;
}
