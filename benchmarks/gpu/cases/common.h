// What every file of cases uses. Cases are written in cuDNN's names, which the bundle changes for a second
// copy that calls the bridge. Descriptors are never destroyed.
#pragma once

#include <cudnn.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <stdexcept>

#include "bench.h"

#define CALL(name, ...) succeed(cudnn##name(__VA_ARGS__), "cudnn" #name)
#define DESCRIPTOR(Kind, name)      \
    cudnn##Kind##Descriptor_t name; \
    CALL(Create##Kind##Descriptor, &name)

// Both copies are linked into one program.
namespace {

struct Shape {
    int n, c, h = 1, w = 1;
    size_t count() const { return size_t(n) * c * h * w; }
};

struct Variant {
    const char* name;
    Type type;
    bool nhwc;
    double beta;
};

enum Pass { kForward, kBackward, kInference, kFilter };

constexpr Variant kF32{"float NCHW", kFloat, false, 0}, kF16{"half NHWC", kHalf, true, 0},
    kBeta{"float NCHW, beta 1", kFloat, false, 1}, kF16Nchw{"half NCHW", kHalf, false, 0},
    kBf16{"bfloat16 NHWC", kBFloat16, true, 0}, kF64{"double NCHW", kDouble, false, 0};
constexpr Shape kStem{64, 64, 112, 112}, kEarly{64, 256, 56, 56}, kLate{64, 2048, 7, 7},
    kYolo{8, 32, 416, 416}, kClasses{64, 1000};

// The feature maps of ResNet-50 v1.5 at batch 64, with their batch norms counted by what follows them.
constexpr struct {
    Shape shape;
    int withRelu, withSum, alone;
} kResNetMaps[] = {{kStem, 1, 0, 0},
                   {{64, 64, 56, 56}, 6, 0, 0},
                   {kEarly, 0, 3, 1},
                   {{64, 128, 56, 56}, 1, 0, 0},
                   {{64, 128, 28, 28}, 7, 0, 0},
                   {{64, 512, 28, 28}, 0, 4, 1},
                   {{64, 256, 28, 28}, 1, 0, 0},
                   {{64, 256, 14, 14}, 11, 0, 0},
                   {{64, 1024, 14, 14}, 0, 6, 1},
                   {{64, 512, 14, 14}, 1, 0, 0},
                   {{64, 512, 7, 7}, 5, 0, 0},
                   {kLate, 0, 3, 1}};

cudnnHandle_t handle;
std::deque<Case> cases;

void succeed(int status, const char* name) {
    if (status != 0) throw std::runtime_error(name + (" gave " + std::to_string(status)));
}

const void* scalar(Variant v, double value) {
    return v.type == kDouble ? static_cast<void*>(new double(value)) : new float(value);
}

cudnnDataType_t typeOf(Variant v) {
    const cudnnDataType_t types[] = {CUDNN_DATA_HALF, CUDNN_DATA_BFLOAT16, CUDNN_DATA_FLOAT,
                                     CUDNN_DATA_DOUBLE};
    return types[v.type];
}

struct Tensor {
    cudnnTensorDescriptor_t desc;
    void* data;
};

// The passes are how often the measured call must read or write all of it.
Tensor tensor(Shape s, Variant v, void* data, int passes) {
    DESCRIPTOR(Tensor, desc);
    CALL(SetTensor4dDescriptor, desc, v.nhwc ? CUDNN_TENSOR_NHWC : CUDNN_TENSOR_NCHW, typeOf(v), s.n, s.c,
         s.h, s.w);
    bytesMoved += double(passes) * s.count() * bytesOf(v.type);
    return {desc, data};
}

Tensor in(Shape s, Variant v, int passes = 1) { return tensor(s, v, input(s.count(), v.type), passes); }
Tensor inOut(Shape s, Variant v) { return tensor(s, v, output(s.count(), v.type, -2, 2), 2); }
Tensor out(Shape s, Variant v) {
    return v.beta ? inOut(s, v) : tensor(s, v, output(s.count(), v.type, NAN, NAN), 1);
}

cudnnActivationDescriptor_t activationOf(cudnnActivationMode_t mode) {
    DESCRIPTOR(Activation, d);
    CALL(SetActivationDescriptor, d, mode, CUDNN_PROPAGATE_NAN, 0);
    CALL(SetActivationDescriptorSwishBeta, d, 1);
    return d;
}

struct Setting {
    Shape s;
    Variant v;
    bool isSmall;
    const void *one, *zero, *beta;
};

// C++17's lambdas cannot capture structured bindings.
#define UNPACK(setting)          \
    const Shape s = setting.s;   \
    const Variant v = setting.v; \
    const void *one = setting.one, *zero = setting.zero, *beta = setting.beta

// A matrix keeps its long rows, which have kernels of their own.
Shape resized(Shape s, Sizes sizes) {
    if (sizes == Sizes::Full) return s;
    const bool ragged = sizes == Sizes::Ragged;
    const int channels = s.h * s.w == 1 ? s.c - ragged : std::min(s.c, ragged ? 36 : 64),
              side = ragged ? 37 : 28;
    return {std::min(s.n, 3), channels, std::min(s.h, side), std::min(s.w, side)};
}

// Adds prepare(setting, extra...) as a case. One that is there already is returned.
template <class Prepare, class... Extra>
Case& add(const std::string& call, Shape s, Variant v, Prepare prepare, Extra... extra) {
    std::string shape = std::to_string(s.n) + "×" + std::to_string(s.c);
    if (s.h * s.w > 1) shape += "×" + std::to_string(s.h) + "×" + std::to_string(s.w);
    for (Case& known : cases) {
        if (known.call == call && known.shape == shape && known.variant == v.name) return known;
    }
    const auto prepareAt = [=](Sizes sizes) {
        return prepare(Setting{resized(s, sizes), v, sizes != Sizes::Full, scalar(v, 1), scalar(v, 0),
                               scalar(v, v.beta)},
                       extra...);
    };
    return cases.emplace_back(Case{call, shape, v.name, v.type, prepareAt});
}

// Counts a case in ResNet-50's step. The step with the fused calls is NHWC only.
void useInStep(Case& used, Variant v, int plain, int fused) {
    used.inPlainStep += plain;
    if (v.nhwc) used.inFusedStep += fused;
}

std::string named(const std::string& call, Pass pass) {
    return call + (pass == kForward ? " forward" : " backward");
}

// Each file of cases defines it.
void addCases();

}  // namespace

std::vector<Case> cudnnCases() {
    CALL(Create, &handle);
    addCases();
    return {cases.begin(), cases.end()};
}
