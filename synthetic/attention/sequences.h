// A batch of sequences on the device, with its descriptor.
#pragma once

#include <array>

#include "../common/tensors.h"

using AxisOrder = std::array<cudnnSeqDataAxis_t, CUDNN_SEQDATA_DIM_COUNT>;

// The six orders of time, batch and beam, outermost first. The vector is always innermost.
inline AxisOrder axisOrder(int index) {
    AxisOrder axes = {CUDNN_SEQDATA_TIME_DIM, CUDNN_SEQDATA_BATCH_DIM, CUDNN_SEQDATA_BEAM_DIM,
                      CUDNN_SEQDATA_VECT_DIM};
    while (index-- > 0) std::next_permutation(axes.begin(), axes.end() - 1);
    return axes;
}

struct SequenceShape {
    int steps, batch, beam, size;
    Dims lengths;  // batch-major; empty means that every sequence is full
    int order;
};

class Sequences {
  public:
    static constexpr double kUnwritten = 0.5;

    Sequences(cudnnDataType_t type, const SequenceShape& shape)
        : dims{shape.steps, shape.batch, shape.beam, shape.size},
          axes(axisOrder(shape.order)),
          lengths(shape.lengths.empty() ? Dims(shape.batch * shape.beam, shape.steps) : shape.lengths),
          memory(type, Values(elementCount(dims), kUnwritten)),
          deviceLengths_(CUDNN_DATA_INT32, Values(lengths.begin(), lengths.end())) {
        CHECK(cudnnCreateSeqDataDescriptor(&desc));
        CHECK(cudnnSetSeqDataDescriptor(desc, type, CUDNN_SEQDATA_DIM_COUNT, dims.data(), axes.data(),
                                        lengths.size(), lengths.data(), nullptr));
    }
    Sequences(cudnnDataType_t type, const SequenceShape& shape, Random& random) : Sequences(type, shape) {
        memory.write(random.values(memory.count));
    }
    ~Sequences() { CHECK(cudnnDestroySeqDataDescriptor(desc)); }

    const int* deviceLengths() const { return static_cast<const int*>(deviceLengths_.data); }

    Values read() const { return memory.read(); }
    void print(const std::string& label) const { memory.print(label); }

    const Dims dims;
    const AxisOrder axes;
    const Dims lengths;
    Buffer memory;
    cudnnSeqDataDescriptor_t desc;

  private:
    Buffer deviceLengths_;
};
