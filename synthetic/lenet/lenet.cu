// Trains a LeNet-style network to tell four kinds of noisy stripes apart, and prints its loss curve.
//
//   16x16 image -> 5x5 convolution -> batch norm -> ReLU -> max pool
//               -> 3x3 convolution + bias -> tanh -> average pool
//               -> fully connected + bias -> softmax
#include <cuda_runtime.h>
#include <cudnn.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

#define CHECK(call)                                                        \
    do {                                                                   \
        if (const int status = (call)) {                                   \
            std::printf("FAILED: line %d, status %d\n", __LINE__, status); \
            std::exit(1);                                                  \
        }                                                                  \
    } while (0)

const int kBatch = 16, kSide = 16, kClasses = 4, kSteps = 30, kThreads = 64;
const float kLearningRate = 0.1f, kOne = 1, kZero = 0;

static cudnnHandle_t handle;

__global__ void descend(float* values, const float* gradients, float rate, int count) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) values[i] -= rate * gradients[i];
}

// Adds the batch's mean cross-entropy to *loss, and writes its gradient by the log-probabilities.
__global__ void crossEntropy(const float* logProbabilities, const int* labels, float* gradients,
                             float* loss) {
    const int image = threadIdx.x;
    for (int label = 0; label < kClasses; ++label) {
        gradients[image * kClasses + label] = label == labels[image] ? -1.0f / kBatch : 0.0f;
    }
    atomicAdd(loss, -logProbabilities[image * kClasses + labels[image]] / kBatch);
}

// Between -1 and 1, and the same with every standard library.
static float randomNumber() {
    static unsigned state = 1;
    state = state * 1664525u + 1013904223u;
    return (state >> 8) / 8388608.0f - 1;
}

struct Tensor {
    Tensor(int n, int c, int h, int w) : channels(c), side(h), count(n * c * h * w) {
        CHECK(cudnnCreateTensorDescriptor(&desc));
        CHECK(cudnnSetTensor4dDescriptor(desc, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, n, c, h, w));
        CHECK(cudaMalloc(&values, count * sizeof(float)));
        CHECK(cudaMalloc(&gradients, count * sizeof(float)));
        CHECK(cudaMemset(values, 0, count * sizeof(float)));
    }
    Tensor(const Tensor&) = delete;
    ~Tensor() {
        CHECK(cudaFree(values));
        CHECK(cudaFree(gradients));
        CHECK(cudnnDestroyTensorDescriptor(desc));
    }

    void write(const std::vector<float>& host) {
        CHECK(cudaMemcpy(values, host.data(), count * sizeof(float), cudaMemcpyHostToDevice));
    }

    void learn() {
        descend<<<(count + kThreads - 1) / kThreads, kThreads>>>(values, gradients, kLearningRate, count);
        CHECK(cudaGetLastError());
    }

    const int channels, side, count;
    cudnnTensorDescriptor_t desc;
    float *values, *gradients;
};

// Reads x and writes y going forward; going backward it writes x's gradients and updates its parameters.
struct Layer {
    Layer(Tensor& x, int channels, int side) : x(x), y(kBatch, channels, side, side) {}
    virtual ~Layer() = default;
    virtual void forward() = 0;
    virtual void backward() = 0;

    Tensor& x;
    Tensor y;
};

struct Convolution : Layer {
    Convolution(Tensor& x, int channels, int taps)
        : Layer(x, channels, x.side - taps + 1),
          w(channels, x.channels, taps, taps),
          bias(1, channels, 1, 1) {
        std::vector<float> initial(w.count);
        for (float& weight : initial) weight = randomNumber() / std::sqrt(float(x.channels * taps * taps));
        w.write(initial);
        CHECK(cudnnCreateFilterDescriptor(&filter));
        CHECK(cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, channels, x.channels,
                                         taps, taps));
        CHECK(cudnnCreateConvolutionDescriptor(&conv));
        CHECK(cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION,
                                              CUDNN_DATA_FLOAT));
        int found;
        CHECK(cudnnGetConvolutionForwardAlgorithm_v7(handle, x.desc, filter, conv, y.desc, 1, &found, &best));
        CHECK(cudaMalloc(&workspace, best.memory));
    }
    ~Convolution() override {
        CHECK(cudaFree(workspace));
        CHECK(cudnnDestroyConvolutionDescriptor(conv));
        CHECK(cudnnDestroyFilterDescriptor(filter));
    }

    void forward() override {
        CHECK(cudnnConvolutionForward(handle, &kOne, x.desc, x.values, filter, w.values, conv, best.algo,
                                      workspace, best.memory, &kZero, y.desc, y.values));
        CHECK(cudnnAddTensor(handle, &kOne, bias.desc, bias.values, &kOne, y.desc, y.values));
    }

    void backward() override {
        CHECK(cudnnConvolutionBackwardBias(handle, &kOne, y.desc, y.gradients, &kZero, bias.desc,
                                           bias.gradients));
        CHECK(cudnnConvolutionBackwardFilter(handle, &kOne, x.desc, x.values, y.desc, y.gradients, conv,
                                             CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0, nullptr, 0, &kZero, filter,
                                             w.gradients));
        CHECK(cudnnConvolutionBackwardData(handle, &kOne, filter, w.values, y.desc, y.gradients, conv,
                                           CUDNN_CONVOLUTION_BWD_DATA_ALGO_0, nullptr, 0, &kZero, x.desc,
                                           x.gradients));
        w.learn();
        bias.learn();
    }

    Tensor w, bias;
    cudnnFilterDescriptor_t filter;
    cudnnConvolutionDescriptor_t conv;
    cudnnConvolutionFwdAlgoPerf_t best;
    void* workspace = nullptr;
};

struct BatchNorm : Layer {
    explicit BatchNorm(Tensor& x)
        : Layer(x, x.channels, x.side),
          scale(1, x.channels, 1, 1),
          shift(1, x.channels, 1, 1),
          mean(1, x.channels, 1, 1),
          inverseDeviation(1, x.channels, 1, 1) {
        scale.write(std::vector<float>(scale.count, 1));
    }

    void forward() override {
        CHECK(cudnnBatchNormalizationForwardTraining(
            handle, CUDNN_BATCHNORM_SPATIAL, &kOne, &kZero, x.desc, x.values, y.desc, y.values, scale.desc,
            scale.values, shift.values, 1, nullptr, nullptr, epsilon, mean.values, inverseDeviation.values));
    }

    void backward() override {
        CHECK(cudnnBatchNormalizationBackward(handle, CUDNN_BATCHNORM_SPATIAL, &kOne, &kZero, &kOne, &kZero,
                                              x.desc, x.values, y.desc, y.gradients, x.desc, x.gradients,
                                              scale.desc, scale.values, scale.gradients, shift.gradients,
                                              epsilon, mean.values, inverseDeviation.values));
        scale.learn();
        shift.learn();
    }

    const double epsilon = 1e-4;
    Tensor scale, shift, mean, inverseDeviation;
};

struct Activation : Layer {
    Activation(Tensor& x, cudnnActivationMode_t mode) : Layer(x, x.channels, x.side) {
        CHECK(cudnnCreateActivationDescriptor(&activation));
        CHECK(cudnnSetActivationDescriptor(activation, mode, CUDNN_PROPAGATE_NAN, 0));
    }
    ~Activation() override { CHECK(cudnnDestroyActivationDescriptor(activation)); }

    void forward() override {
        CHECK(cudnnActivationForward(handle, activation, &kOne, x.desc, x.values, &kZero, y.desc, y.values));
    }

    void backward() override {
        CHECK(cudnnActivationBackward(handle, activation, &kOne, y.desc, y.values, y.desc, y.gradients,
                                      x.desc, x.values, &kZero, x.desc, x.gradients));
    }

    cudnnActivationDescriptor_t activation;
};

struct Pooling : Layer {
    Pooling(Tensor& x, cudnnPoolingMode_t mode) : Layer(x, x.channels, x.side / 2) {
        CHECK(cudnnCreatePoolingDescriptor(&pooling));
        CHECK(cudnnSetPooling2dDescriptor(pooling, mode, CUDNN_NOT_PROPAGATE_NAN, 2, 2, 0, 0, 2, 2));
    }
    ~Pooling() override { CHECK(cudnnDestroyPoolingDescriptor(pooling)); }

    void forward() override {
        CHECK(cudnnPoolingForward(handle, pooling, &kOne, x.desc, x.values, &kZero, y.desc, y.values));
    }

    void backward() override {
        CHECK(cudnnPoolingBackward(handle, pooling, &kOne, y.desc, y.values, y.desc, y.gradients, x.desc,
                                   x.values, &kZero, x.desc, x.gradients));
    }

    cudnnPoolingDescriptor_t pooling;
};

struct LogSoftmax : Layer {
    explicit LogSoftmax(Tensor& x) : Layer(x, x.channels, x.side) {}

    void forward() override {
        CHECK(cudnnSoftmaxForward(handle, CUDNN_SOFTMAX_LOG, CUDNN_SOFTMAX_MODE_INSTANCE, &kOne, x.desc,
                                  x.values, &kZero, y.desc, y.values));
    }

    void backward() override {
        CHECK(cudnnSoftmaxBackward(handle, CUDNN_SOFTMAX_LOG, CUDNN_SOFTMAX_MODE_INSTANCE, &kOne, y.desc,
                                   y.values, y.desc, y.gradients, &kZero, x.desc, x.gradients));
    }
};

// Fresh images of horizontal, vertical, rising and falling stripes, each at a random offset and under noise.
static void drawBatch(Tensor& images, int* labels) {
    const int slopes[kClasses][2] = {{1, 0}, {0, 1}, {1, 1}, {1, 5}};
    std::vector<float> pixels;
    std::vector<int> kinds;
    for (int image = 0; image < kBatch; ++image) {
        const int kind = image % kClasses, offset = int(3 * (randomNumber() + 1));
        kinds.push_back(kind);
        for (int pixel = 0; pixel < kSide * kSide; ++pixel) {
            const int position = pixel / kSide * slopes[kind][0] + pixel % kSide * slopes[kind][1] + offset;
            pixels.push_back((position % 6 < 3 ? 0.5f : -0.5f) + 0.5f * randomNumber());
        }
    }
    images.write(pixels);
    CHECK(cudaMemcpy(labels, kinds.data(), kBatch * sizeof(int), cudaMemcpyHostToDevice));
}

static std::vector<float> train() {
    Tensor images(kBatch, 1, kSide, kSide), losses(1, kSteps, 1, 1);
    Convolution conv1(images, 6, 5);
    BatchNorm norm(conv1.y);
    Activation relu(norm.y, CUDNN_ACTIVATION_RELU);
    Pooling pool1(relu.y, CUDNN_POOLING_MAX);
    Convolution conv2(pool1.y, 12, 3);
    Activation tanh(conv2.y, CUDNN_ACTIVATION_TANH);
    Pooling pool2(tanh.y, CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING);
    Convolution dense(pool2.y, kClasses, pool2.y.side);
    LogSoftmax softmax(dense.y);
    const std::vector<Layer*> layers = {&conv1, &norm,  &relu,  &pool1,  &conv2,
                                        &tanh,  &pool2, &dense, &softmax};

    int* labels;
    CHECK(cudaMalloc(&labels, kBatch * sizeof(int)));
    for (int step = 0; step < kSteps; ++step) {
        drawBatch(images, labels);
        for (Layer* layer : layers) layer->forward();
        crossEntropy<<<1, kBatch>>>(softmax.y.values, labels, softmax.y.gradients, losses.values + step);
        for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) (*layer)->backward();
    }
    CHECK(cudaFree(labels));

    std::vector<float> curve(kSteps);
    CHECK(cudaMemcpy(curve.data(), losses.values, kSteps * sizeof(float), cudaMemcpyDeviceToHost));
    return curve;
}

int main() {
    CHECK(cudnnCreate(&handle));
    const std::vector<float> curve = train();
    CHECK(cudnnDestroy(handle));

    std::printf("loss: float");
    for (float loss : curve) std::printf(" %.6g", loss);
    const bool halved = curve.back() < curve.front() / 2;
    std::printf("\nloss halved: exact %s\n", halved ? "yes" : "no");
    return halved ? 0 : 1;
}
