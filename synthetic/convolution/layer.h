// A convolution layer with random data, shared by the convolution programs.
#pragma once

#include <cudnn.h>

#include "../common/tensors.h"

struct Shape {
    Dims x, w, pads, strides, dilations;
    int groups = 1;
    cudnnConvolutionMode_t mode = CUDNN_CROSS_CORRELATION;

    Dims y() const {
        Dims dims = {x[0], w[0]};
        for (size_t i = 0; i < pads.size(); ++i) {
            const int window = dilations[i] * (w[i + 2] - 1) + 1;
            dims.push_back((x[i + 2] + 2 * pads[i] - window) / strides[i] + 1);
        }
        return dims;
    }

    Dims bias() const {
        Dims dims(x.size(), 1);
        dims[1] = w[0];
        return dims;
    }
};

// Most cases share this shape, since MIOpen compiles kernels for each new one.
inline Shape usualShape() { return {{2, 4, 7, 6}, {8, 4, 3, 2}, {1, 0}, {1, 1}, {1, 1}}; }

struct Layouts {
    Layout x = Layout::NCHW, w = Layout::NCHW, y = Layout::NCHW;
};

const Layouts kChannelsLast = {Layout::NHWC, Layout::NHWC, Layout::NHWC};

class Filter : public Tensor {
  public:
    Filter(cudnnDataType_t type, const Dims& dims, Layout layout) : Tensor(type, dims, layout) {
        const cudnnTensorFormat_t format = layout == Layout::NHWC ? CUDNN_TENSOR_NHWC : CUDNN_TENSOR_NCHW;
        CHECK(cudnnCreateFilterDescriptor(&desc));
        CHECK(cudnnSetFilterNdDescriptor(desc, type, format, int(dims.size()), dims.data()));
    }
    ~Filter() { CHECK(cudnnDestroyFilterDescriptor(desc)); }

    cudnnFilterDescriptor_t desc;
};

class Convolution {
  public:
    Convolution(const Shape& shape, cudnnDataType_t computeType) {
        CHECK(cudnnCreateConvolutionDescriptor(&desc_));
        CHECK(cudnnSetConvolutionGroupCount(desc_, shape.groups));
        CHECK(cudnnSetConvolutionNdDescriptor(desc_, int(shape.pads.size()), shape.pads.data(),
                                              shape.strides.data(), shape.dilations.data(), shape.mode,
                                              computeType));
    }
    Convolution(const Convolution&) = delete;
    ~Convolution() { CHECK(cudnnDestroyConvolutionDescriptor(desc_)); }
    operator cudnnConvolutionDescriptor_t() const { return desc_; }

  private:
    cudnnConvolutionDescriptor_t desc_;
};

enum class Pass { Forward, Data, Filter };

const Pass kPasses[] = {Pass::Forward, Pass::Data, Pass::Filter};

inline std::string name(Pass pass) { return pass == Pass::Forward ? "y" : pass == Pass::Data ? "dx" : "dw"; }

// Which layouts cuDNN 9 has a kernel for. A backward pass is stricter than the forward one.
inline bool cudnnTakes(Pass pass, cudnnDataType_t type, const Shape& shape, Layouts layouts) {
    if (layouts.w == Layout::NHWC) {
        if (type == CUDNN_DATA_DOUBLE && (pass != Pass::Forward || shape.x.size() == 5)) return false;
        return layouts.x == Layout::NHWC && layouts.y == Layout::NHWC;
    }
    return pass == Pass::Forward || (pass == Pass::Data ? layouts.y : layouts.x) == Layout::NCHW;
}

struct Layer {
    Layer(cudnnHandle_t handle, cudnnDataType_t type, const Shape& shape, Layouts layouts = {},
          uint64_t seed = 1)
        : handle(handle),
          random(seed),
          conv(shape, type == CUDNN_DATA_DOUBLE ? type : CUDNN_DATA_FLOAT),
          x(type, shape.x, layouts.x, random),
          dx(type, shape.x, layouts.x),
          dy(type, shape.y(), layouts.y, random),
          y(type, shape.y(), layouts.y),
          w(type, shape.w, layouts.w),
          dw(type, shape.w, layouts.w) {
        w.write(random.values(w.count));
    }

    Tensor& output(Pass pass) { return pass == Pass::Forward ? y : pass == Pass::Data ? dx : dw; }

    cudnnStatus_t workspaceSize(Pass pass, int algo, size_t* bytes) const {
        if (pass == Pass::Forward) {
            return cudnnGetConvolutionForwardWorkspaceSize(handle, x.desc, w.desc, conv, y.desc,
                                                           cudnnConvolutionFwdAlgo_t(algo), bytes);
        }
        if (pass == Pass::Data) {
            return cudnnGetConvolutionBackwardDataWorkspaceSize(handle, w.desc, dy.desc, conv, dx.desc,
                                                                cudnnConvolutionBwdDataAlgo_t(algo), bytes);
        }
        return cudnnGetConvolutionBackwardFilterWorkspaceSize(handle, x.desc, dy.desc, conv, dw.desc,
                                                              cudnnConvolutionBwdFilterAlgo_t(algo), bytes);
    }

    // The output starts as NaN when beta is 0, which must not show in the result.
    cudnnStatus_t run(Pass pass, int algo, const Workspace& workspace, double alpha = 1, double beta = 0) {
        Tensor& result = output(pass);
        result.write(beta == 0 ? Values(result.count, NAN) : random.values(result.count));
        return launch(pass, algo, workspace, alpha, beta);
    }

    cudnnStatus_t launch(Pass pass, int algo, const Workspace& workspace, double alpha, double beta) const {
        if (pass == Pass::Forward) {
            return cudnnConvolutionForward(handle, x.scalar(alpha), x.desc, x.data, w.desc, w.data, conv,
                                           cudnnConvolutionFwdAlgo_t(algo), workspace.data, workspace.bytes,
                                           x.scalar(beta), y.desc, y.data);
        }
        if (pass == Pass::Data) {
            return cudnnConvolutionBackwardData(handle, x.scalar(alpha), w.desc, w.data, dy.desc, dy.data,
                                                conv, cudnnConvolutionBwdDataAlgo_t(algo), workspace.data,
                                                workspace.bytes, x.scalar(beta), dx.desc, dx.data);
        }
        return cudnnConvolutionBackwardFilter(handle, x.scalar(alpha), x.desc, x.data, dy.desc, dy.data, conv,
                                              cudnnConvolutionBwdFilterAlgo_t(algo), workspace.data,
                                              workspace.bytes, x.scalar(beta), dw.desc, dw.data);
    }

    // Between them, algorithms 1 and 0 of each pass cover all that cuDNN can do.
    void print(const std::string& label, Pass pass, double alpha = 1, double beta = 0) {
        size_t bytes = 0;
        const int algo = workspaceSize(pass, 1, &bytes) == CUDNN_STATUS_SUCCESS ? 1 : 0;
        CHECK(workspaceSize(pass, algo, &bytes));
        const Workspace workspace(bytes);
        CHECK(run(pass, algo, workspace, alpha, beta));
        output(pass).print(label + " " + name(pass));
    }

    void printPasses(const std::string& label, double alpha = 1, double beta = 0) {
        for (Pass pass : kPasses) print(label, pass, alpha, beta);
    }

    cudnnHandle_t handle;
    Random random;
    Convolution conv;
    Tensor x, dx, dy, y;
    Filter w, dw;
};
