// A recurrent network, a batch of sequences and their buffers, for either generation of the API.
#pragma once

#include <cudnn.h>

#include <numeric>

#include "../common/tensors.h"

// Bits of Shape::absent: the states that are passed as NULL.
enum State { HX = 1, CX = 2, HY = 4, CY = 8, DHY = 16, DCY = 32, DHX = 64, DCX = 128, AllStates = 255 };

struct Shape {
    cudnnRNNMode_t cell = CUDNN_LSTM;
    cudnnDataType_t type = CUDNN_DATA_FLOAT;
    cudnnRNNBiasMode_t bias = CUDNN_RNN_DOUBLE_BIAS;
    cudnnRNNInputMode_t inputMode = CUDNN_LINEAR_INPUT;
    cudnnDirectionMode_t direction = CUDNN_UNIDIRECTIONAL;
    cudnnRNNAlgo_t algo = CUDNN_RNN_ALGO_STANDARD;
    int input = 5, hidden = 4, layers = 2;
    int projection = 0;  // 0 for none
    double clip = 0;     // the cell state stays within [-clip, 2 * clip]; 0 for none
    float dropout = 0;

    cudnnRNNDataLayout_t layout = CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED;
    int steps = 3;
    Dims lengths = {3, 3, 3};
    bool fillsPadding = false;
    int absent = 0;

    int batch() const { return int(lengths.size()); }
    int directions() const { return direction == CUDNN_BIDIRECTIONAL ? 2 : 1; }
    int gates() const { return cell == CUDNN_LSTM ? 4 : cell == CUDNN_GRU ? 3 : 1; }
    int recurrent() const { return projection ? projection : hidden; }
    int output() const { return directions() * recurrent(); }
    bool padded() const { return layout != CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED; }
    int rows() const {
        return padded() ? steps * batch() : std::accumulate(lengths.begin(), lengths.end(), 0);
    }
    Dims stateDims(int width) const { return {layers * directions(), batch(), width}; }
    cudnnDataType_t precision() const { return type == CUDNN_DATA_DOUBLE ? type : CUDNN_DATA_FLOAT; }

    bool isPadding(int row) const {
        if (!padded()) return false;
        if (layout == CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED) return row % steps >= lengths[row / steps];
        return row / batch() >= lengths[row % batch()];
    }
};

inline std::string name(cudnnRNNMode_t cell) {
    const char* names[] = {"relu", "tanh", "lstm", "gru"};
    return names[cell];
}

class Dropout {
  public:
    Dropout(cudnnHandle_t handle, float rate) : handle_(handle), states_(rate > 0 ? stateBytes(handle) : 0) {
        CHECK(cudnnCreateDropoutDescriptor(&desc));
        restart(rate);
    }
    ~Dropout() { CHECK(cudnnDestroyDropoutDescriptor(desc)); }

    // The same masks follow every restart.
    void restart(float rate) {
        CHECK(cudnnSetDropoutDescriptor(desc, handle_, rate, states_.data, states_.bytes, 1234));
    }

    cudnnDropoutDescriptor_t desc;

  private:
    static size_t stateBytes(cudnnHandle_t handle) {
        size_t bytes = 0;
        CHECK(cudnnDropoutGetStatesSize(handle, &bytes));
        return bytes;
    }

    cudnnHandle_t handle_;
    Workspace states_;
};

class Sequences {
  public:
    Sequences(const Shape& shape, int width) {
        CHECK(cudnnCreateRNNDataDescriptor(&desc_));
        // x and y differ in width, and so in their fill.
        double wide = -0.125 * width;
        float narrow = float(wide);
        uint16_t bits = shortFloat(shape.type).encode(wide);
        void* fill = &bits;
        if (shape.type == CUDNN_DATA_DOUBLE) fill = &wide;
        if (shape.type == CUDNN_DATA_FLOAT) fill = &narrow;
        CHECK(cudnnSetRNNDataDescriptor(desc_, shape.type, shape.layout, shape.steps, shape.batch(), width,
                                        shape.lengths.data(), shape.fillsPadding ? fill : nullptr));
    }
    Sequences(const Sequences&) = delete;
    ~Sequences() { CHECK(cudnnDestroyRNNDataDescriptor(desc_)); }
    operator cudnnRNNDataDescriptor_t() const { return desc_; }

  private:
    cudnnRNNDataDescriptor_t desc_;
};

// Inputs are random, and so are the weight gradients, which cuDNN adds to. Other outputs start as NaN.
struct Problem {
    Problem(const Shape& shape, size_t weightBytes, uint64_t seed)
        : shape(shape),
          random(seed),
          x(shape.type, random.values(shape.rows() * shape.input)),
          dy(shape.type, random.values(shape.rows() * shape.output())),
          y(shape.type, Values(dy.count, NAN)),
          dx(shape.type, Values(x.count, NAN)),
          w(shape.type, random.values(weightBytes / (x.bytes / x.count), -0.5, 0.5)),
          dw(shape.type, random.values(w.count)),
          hx(shape.type, shape.stateDims(shape.recurrent()), Layout::NCHW, random),
          cx(shape.type, shape.stateDims(shape.hidden), Layout::NCHW, random),
          dhy(shape.type, hx.dims, Layout::NCHW, random),
          dcy(shape.type, cx.dims, Layout::NCHW, random),
          hy(shape.type, hx.dims),
          cy(shape.type, cx.dims),
          dhx(shape.type, hx.dims),
          dcx(shape.type, cx.dims) {}

    void* operator[](State state) const {
        if (shape.absent & state) return nullptr;
        const Tensor* tensors[] = {&hx, &cx, &hy, &cy, &dhy, &dcy, &dhx, &dcx};
        return tensors[std::ilogb(double(state))]->data;
    }

    void printOutputs(const std::string& label) const {
        printSequences(label + " y", y);
        if ((*this)[HY]) hy.print(label + " hy");
        if ((*this)[CY] && shape.cell == CUDNN_LSTM) cy.print(label + " cy");
    }

    void printGradients(const std::string& label) const {
        printSequences(label + " dx", dx);
        if ((*this)[DHX]) dhx.print(label + " dhx");
        if ((*this)[DCX] && shape.cell == CUDNN_LSTM) dcx.print(label + " dcx");
        dw.print(label + " dw");
    }

    const Shape shape;
    Random random;
    Buffer x, dy, y, dx, w, dw;
    Tensor hx, cx, dhy, dcy, hy, cy, dhx, dcx;

  private:
    // Without a fill value, cuDNN does not define what the padding holds.
    void printSequences(const std::string& label, const Buffer& buffer) const {
        Values values = buffer.read();
        const size_t width = values.size() / shape.rows();
        for (size_t i = 0; i < values.size(); ++i) {
            if (!shape.fillsPadding && shape.isPadding(int(i / width))) values[i] = 0;
        }
        print(label, shape.type, values);
    }
};
