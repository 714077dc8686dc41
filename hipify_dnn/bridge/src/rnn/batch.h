// Moves a batch between the caller's layout and the packed one that is computed on: by time step, longest
// sequence first, without padding and without empty sequences.
#pragma once

#include <numeric>
#include <vector>

#include "../core/call.h"

namespace hipify_dnn::rnn {

// The batch as the caller stores it.
struct Batch {
    hipifyDnnRNNDataLayout_t layout = HIPIFY_DNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED;
    int steps = 0;
    std::vector<int> lengths;

    int size() const { return int(lengths.size()); }
    int64_t rows() const { return std::accumulate(lengths.begin(), lengths.end(), int64_t{0}); }
    bool isPadded() const { return layout != HIPIFY_DNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED; }

    bool operator==(const Batch& other) const {
        return layout == other.layout && steps == other.steps && lengths == other.lengths;
    }
};

// One vector for each step of each sequence, such as x or y.
struct Sequences {
    miopenDataType_t type = miopenFloat;
    int width = 0;
    Batch batch;
    // The bytes of one element.
    uint64_t paddingFill = 0;
};

class Packing {
  public:
    explicit Packing(const Batch& batch);

    Batch batch;
    // How many sequences run at each step, for as long as any does.
    std::vector<int> running;
    int64_t rows = 0;

    int nonEmpty() const { return running.empty() ? 0 : running[0]; }

  private:
    friend class Packer;

    bool sequencesArePacked_, statesArePacked_;
    // For the kernels: each sequence's length, each one's place in a packed step, each step's first row.
    std::vector<int> table_;
};

// Packed sequences are [rows, width] and packed states are [pseudo-layers, sequences, width], dense and of
// the type that is computed in. Where the caller's memory is just that, it is used as it is.
class Packer {
  public:
    Packer(Call& call, const Packing& packing, miopenDataType_t type);

    TensorView packSequences(const Sequences& shape, const void* data);
    TensorView placeForSequences(const Sequences& shape, void* data);
    void unpackSequences(const TensorView& packed, const Sequences& shape, void* data);

    // A state that the caller left out has null data, and so has its packed form.
    TensorView packState(const TensorView& state);
    // `source` is the state that this one is computed from. They may share memory.
    TensorView placeForState(const TensorView& state, const TensorView& source);
    // The state of an empty sequence is padding.
    void unpackState(const TensorView& packed, const TensorView& state, uint64_t paddingFill);

    struct Table;

  private:
    Table table();
    TensorView packedShape(const TensorView& state) const;
    TensorView placeFor(const TensorView& shape, void* usable);

    Call& call_;
    const Packing& packing_;
    const miopenDataType_t type_;
    const int* deviceTable_ = nullptr;
};

}  // namespace hipify_dnn::rnn
