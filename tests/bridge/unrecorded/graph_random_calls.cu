// Valid graphs with a few seeded mistakes in their calls. Each call must succeed, or give a status and a
// reason. Graphs that get a plan are run on memory of just the declared size, so that a sanitizer sees a
// lacking check.
#include <list>

#include "expect.h"

using Words = std::vector<int64_t>;

// The word for a descriptor is its place in the script.
struct Setting {
    int name, type;
    Words words;
};

struct Step {
    int type;
    std::vector<Setting> settings;
    bool isFinalized = true;
};

#define SET(name, type, ...)                                        \
    Setting {                                                       \
        CUDNN_ATTR_##name, CUDNN_TYPE_##type, Words { __VA_ARGS__ } \
    }
#define CHILD(name, place) SET(name, BACKEND_DESCRIPTOR, place)
#define OPERAND(name, place) CHILD(OPERATION_##name, place)
#define ADD(type, ...) add(CUDNN_BACKEND_##type##_DESCRIPTOR, {__VA_ARGS__})

struct Script {
    int64_t add(int type, const std::vector<Setting>& settings) {
        steps.push_back({type, settings});
        return steps.size() - 1;
    }

    int64_t tensor(const Words& dims, int type = CUDNN_DATA_FLOAT, bool isVirtual = false,
                   bool isByValue = false) {
        Words strides(dims.size(), 1);
        for (size_t axis = dims.size() - 1; axis > 0; --axis) strides[axis - 1] = strides[axis] * dims[axis];
        return ADD(TENSOR, SET(TENSOR_UNIQUE_ID, INT64, int64_t(steps.size())),
                   SET(TENSOR_DATA_TYPE, DATA_TYPE, type), SET(TENSOR_DIMENSIONS, INT64, dims),
                   SET(TENSOR_STRIDES, INT64, strides), SET(TENSOR_BYTE_ALIGNMENT, INT64, 16),
                   SET(TENSOR_IS_VIRTUAL, BOOLEAN, isVirtual), SET(TENSOR_IS_BY_VALUE, BOOLEAN, isByValue));
    }

    int64_t scalar() { return tensor({1, 1, 1, 1}, CUDNN_DATA_FLOAT, false, true); }

    int64_t lengths() { return tensor({2, 1, 1, 1}, CUDNN_DATA_INT32); }

    int64_t pointwise(int mode, int64_t x, int64_t b, int64_t y) {
        const int64_t how =
            ADD(POINTWISE, SET(POINTWISE_MODE, POINTWISE_MODE, mode), SET(POINTWISE_AXIS, INT64, 1));
        return ADD(OPERATION_POINTWISE, OPERAND(POINTWISE_PW_DESCRIPTOR, how), OPERAND(POINTWISE_XDESC, x),
                   OPERAND(POINTWISE_BDESC, b), OPERAND(POINTWISE_YDESC, y));
    }

    Words products() {
        const int64_t c = tensor({2, 2, 3, 5}, CUDNN_DATA_FLOAT, true),
                      sum = tensor({2, 2, 3, 5}, CUDNN_DATA_FLOAT, true);
        const int64_t rows = tensor({2, 2, 3, 1}, CUDNN_DATA_FLOAT, true);
        return {
            ADD(OPERATION_MATMUL, OPERAND(MATMUL_ADESC, tensor({2, 2, 3, 4})),
                OPERAND(MATMUL_BDESC, tensor({2, 1, 4, 5})), OPERAND(MATMUL_CDESC, c),
                OPERAND(MATMUL_GEMM_M_OVERRIDE_DESC, lengths())),
            pointwise(CUDNN_POINTWISE_ADD, c, tensor({1, 1, 1, 5}), sum),
            ADD(OPERATION_REDUCTION,
                OPERAND(REDUCTION_DESC, ADD(REDUCTION, SET(REDUCTION_OPERATOR, REDUCTION_OPERATOR_TYPE, 0))),
                OPERAND(REDUCTION_XDESC, sum), OPERAND(REDUCTION_YDESC, rows)),
            ADD(OPERATION_RESHAPE, OPERAND(RESHAPE_XDESC, rows), OPERAND(RESHAPE_YDESC, tensor({4, 3})))};
    }

    Words dropout() {
        const int64_t mask = tensor({2, 2, 3, 4}, CUDNN_DATA_FLOAT, true);
        return {
            ADD(OPERATION_RNG, OPERAND(RNG_DESC, ADD(RNG, SET(RNG_BERNOULLI_DIST_PROBABILITY, DOUBLE, 1))),
                OPERAND(RNG_YDESC, mask), OPERAND(RNG_SEED, tensor({1, 1, 1, 1}, CUDNN_DATA_INT64))),
            pointwise(CUDNN_POINTWISE_MUL, mask, scalar(), tensor({2, 2, 3, 4}))};
    }

    Words attention() {
        return {ADD(OPERATION_SDPA_FWD, OPERAND(SDPA_FWD_QDESC, tensor({2, 2, 3, 4})),
                    OPERAND(SDPA_FWD_KDESC, tensor({2, 1, 5, 4})),
                    OPERAND(SDPA_FWD_VDESC, tensor({2, 1, 5, 6})),
                    OPERAND(SDPA_FWD_ODESC, tensor({2, 2, 3, 6})),
                    OPERAND(SDPA_FWD_STATSDESC, tensor({2, 2, 3, 1})), OPERAND(SDPA_FWD_SCALEDESC, scalar()),
                    OPERAND(SDPA_FWD_SEQ_LEN_QDESC, lengths()), OPERAND(SDPA_FWD_SEQ_LEN_KVDESC, lengths()))};
    }

    Words layers() {
        const int64_t y = tensor({2, 4, 4, 4}, CUDNN_DATA_FLOAT, true),
                      pooled = tensor({2, 4, 2, 2}, CUDNN_DATA_FLOAT, true);
        const int64_t filtering =
            ADD(CONVOLUTION, SET(CONVOLUTION_SPATIAL_DIMS, INT64, 2), SET(CONVOLUTION_DILATIONS, INT64, 1, 1),
                SET(CONVOLUTION_FILTER_STRIDES, INT64, 1, 1), SET(CONVOLUTION_PRE_PADDINGS, INT64, 1, 1));
        const int64_t pooling =
            ADD(RESAMPLE, SET(RESAMPLE_MODE, RESAMPLE_MODE, CUDNN_RESAMPLE_AVGPOOL),
                SET(RESAMPLE_SPATIAL_DIMS, INT64, 2), SET(RESAMPLE_WINDOW_DIMS, INT64, 2, 2),
                SET(RESAMPLE_STRIDES, FRACTION, 2, 1, 2, 1));
        return {ADD(OPERATION_CONVOLUTION_FORWARD, OPERAND(CONVOLUTION_FORWARD_CONV_DESC, filtering),
                    OPERAND(CONVOLUTION_FORWARD_X, tensor({2, 2, 5, 5})),
                    OPERAND(CONVOLUTION_FORWARD_W, tensor({4, 2, 3, 3})), OPERAND(CONVOLUTION_FORWARD_Y, y)),
                ADD(OPERATION_RESAMPLE_FWD, OPERAND(RESAMPLE_FWD_DESC, pooling),
                    OPERAND(RESAMPLE_FWD_XDESC, y), OPERAND(RESAMPLE_FWD_YDESC, pooled)),
                ADD(OPERATION_NORM_FORWARD, SET(OPERATION_NORM_FWD_MODE, NORM_MODE, CUDNN_LAYER_NORM),
                    OPERAND(NORM_FWD_XDESC, pooled), OPERAND(NORM_FWD_SCALE_DESC, tensor({1, 4, 2, 2})),
                    OPERAND(NORM_FWD_EPSILON_DESC, scalar()), OPERAND(NORM_FWD_YDESC, tensor({2, 4, 2, 2})))};
    }

    explicit Script(Words (Script::*operations)()) {
        const int64_t graph = ADD(OPERATIONGRAPH, CHILD(OPERATIONGRAPH_OPS, (this->*operations)()));
        const int64_t engine =
            ADD(ENGINE, CHILD(ENGINE_OPERATION_GRAPH, graph), SET(ENGINE_GLOBAL_INDEX, INT64, 0));
        ADD(ENGINEHEUR, CHILD(ENGINEHEUR_OPERATION_GRAPH, graph));
        ADD(EXECUTION_PLAN,
            CHILD(EXECUTION_PLAN_ENGINE_CONFIG, ADD(ENGINECFG, CHILD(ENGINECFG_ENGINE, engine))));
    }

    std::vector<Step> steps;
};

static void makeMistake(Script& script, Random& random) {
    Step& step = script.steps[random.next() % script.steps.size()];
    Setting& setting = step.settings[random.next() % step.settings.size()];
    int64_t& word = setting.words[random.next() % setting.words.size()];
    switch (random.between(0, 11)) {
        case 0:
            step.isFinalized = false;
            break;
        case 1:
            step.type = random.between(0, 47);
            break;
        case 2:
            setting.name = std::abs(setting.name + random.between(-6, 6));
            break;
        case 3:
            setting.type = random.between(0, 31);
            break;
        case 4:
            setting.words.resize(random.between(1, 10), 1);
            break;
        case 5:
            word = random.pick<int64_t>({-1, INT32_MAX, int64_t{1} << 40, INT64_MAX, INT64_MIN});
            break;
        default:
            word = random.between(0, 11);
    }
}

class Player {
  public:
    explicit Player(const Script& script) {
        for (const Step& step : script.steps) {
            cudnnBackendDescriptor_t made = nullptr;
            succeeds(cudnnBackendCreateDescriptor(cudnnBackendDescriptorType_t(step.type), &made));
            for (const Setting& setting : step.settings) set(made, setting);
            hasPlan = step.isFinalized && succeeds(cudnnBackendFinalize(made));
            if (hasPlan && step.type == CUDNN_BACKEND_TENSOR_DESCRIPTOR) tensors_.push_back(made);
            hasPlan = hasPlan && step.type == CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR;
            descriptors_.push_back(made);
        }
    }
    ~Player() {
        for (cudnnBackendDescriptor_t descriptor : descriptors_)
            succeeds(cudnnBackendDestroyDescriptor(descriptor));
    }

    // Into the script's own descriptors, or into numbers.
    void ask(const Script& script, Random& random) {
        const size_t place = random.next() % descriptors_.size();
        const Setting& setting = script.steps[place].settings[0];
        const int name = setting.name + random.between(0, 2);
        const int type = random.between(0, 3) ? setting.type : random.between(0, 31);
        void* room[8] = {};
        for (void*& target : room) target = descriptors_[random.next() % descriptors_.size()];
        succeeds(cudnnBackendGetAttribute(descriptors_[place], cudnnBackendAttributeName_t(name),
                                          cudnnBackendAttributeType_t(type), random.between(-1, 4), nullptr,
                                          room));
    }

    bool run(cudnnHandle_t handle) {
        std::list<Buffer> memory;
        Words uids;
        std::vector<void*> pointers;
        for (cudnnBackendDescriptor_t tensor : tensors_) {
            const int64_t uid = numbers(tensor, CUDNN_ATTR_TENSOR_UNIQUE_ID)[0];
            const double bytes = bytesOf(tensor);
            if (bytes > 1e5 || std::count(uids.begin(), uids.end(), uid)) return false;
            uids.push_back(uid);
            pointers.push_back(memory.emplace_back(CUDNN_DATA_INT8, Values(size_t(bytes))).data);
        }
        const Workspace workspace(numbers(descriptors_.back(), CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE)[0]);
        cudnnBackendDescriptor_t pack;
        CHECK(cudnnBackendCreateDescriptor(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR, &pack));
        CHECK(cudnnBackendSetAttribute(pack, CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, CUDNN_TYPE_INT64,
                                       uids.size(), uids.data()));
        CHECK(cudnnBackendSetAttribute(pack, CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, CUDNN_TYPE_VOID_PTR,
                                       uids.size(), pointers.data()));
        CHECK(cudnnBackendSetAttribute(pack, CUDNN_ATTR_VARIANT_PACK_WORKSPACE, CUDNN_TYPE_VOID_PTR, 1,
                                       &workspace.data));
        CHECK(cudnnBackendFinalize(pack));
        // What cannot run must have been refused with the plan.
        CHECK(cudnnBackendExecute(handle, descriptors_.back(), pack));
        CHECK(cudnnBackendDestroyDescriptor(pack));
        return true;
    }

    bool hasPlan = false;

  private:
    static bool succeeds(cudnnStatus_t status) {
        if (status == CUDNN_STATUS_SUCCESS) return true;
        char reason[256];
        cudnnGetLastErrorString(reason, sizeof reason);
        const bool isRefusal = status == CUDNN_STATUS_BAD_PARAM || status == CUDNN_STATUS_NOT_SUPPORTED ||
                               status == CUDNN_STATUS_NOT_INITIALIZED;
        if (!isRefusal || !*reason) expect("status " + std::to_string(status) + ": " + reason, false);
        return false;
    }

    void set(cudnnBackendDescriptor_t descriptor, const Setting& setting) {
        std::vector<char> bytes;
        const auto append = [&](auto element) {
            bytes.insert(bytes.end(), reinterpret_cast<char*>(&element),
                         reinterpret_cast<char*>(&element + 1));
        };
        for (const int64_t word : setting.words) {
            switch (setting.type) {
                case CUDNN_TYPE_BACKEND_DESCRIPTOR:
                    append(uint64_t(word) < descriptors_.size() ? descriptors_[word] : nullptr);
                    break;
                case CUDNN_TYPE_INT64:
                case CUDNN_TYPE_FRACTION:
                case CUDNN_TYPE_HANDLE:
                case CUDNN_TYPE_VOID_PTR:
                    append(word);
                    break;
                case CUDNN_TYPE_DOUBLE:
                    append(double(word));
                    break;
                default:
                    append(int32_t(word));
            }
        }
        const size_t count = setting.words.size() / (setting.type == CUDNN_TYPE_FRACTION ? 2 : 1);
        succeeds(cudnnBackendSetAttribute(descriptor, cudnnBackendAttributeName_t(setting.name),
                                          cudnnBackendAttributeType_t(setting.type), count, bytes.data()));
    }

    static Words numbers(cudnnBackendDescriptor_t descriptor, cudnnBackendAttributeName_t name) {
        int64_t found[8], count = 0;
        CHECK(cudnnBackendGetAttribute(descriptor, name, CUDNN_TYPE_INT64, 8, &count, found));
        return {found, found + count};
    }

    // A virtual tensor's elements count too, since they take time.
    static double bytesOf(cudnnBackendDescriptor_t tensor) {
        const Words dims = numbers(tensor, CUDNN_ATTR_TENSOR_DIMENSIONS),
                    strides = numbers(tensor, CUDNN_ATTR_TENSOR_STRIDES);
        double extent = 1, count = 1;
        for (size_t axis = 0; axis < dims.size(); ++axis) {
            extent += std::max(dims[axis] - 1., 0.) * strides[axis];
            count *= dims[axis];
        }
        int type = 0;
        CHECK(cudnnBackendGetAttribute(tensor, CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_TYPE_DATA_TYPE, 1, nullptr,
                                       &type));
        const int sizes[] = {4, 8, 2, 1, 4, 4, 1, 4, 32, 2, 8, 1};
        return count > 1e5 ? count : extent * (type < 12 ? sizes[type] : 16);
    }

    std::vector<cudnnBackendDescriptor_t> descriptors_, tensors_;
};

// Running the layers would compile MIOpen's kernels for each shape.
static void play(cudnnHandle_t handle, const std::string& label, const Script& valid, bool isRun) {
    expect(label + " gets a plan", Player(valid).hasPlan);
    const int rounds = 500;
    Random random(1);
    int planned = 0, ran = 0;
    for (int round = 0; round < rounds; ++round) {
        Script script = valid;
        for (int mistakes = random.between(1, 3); mistakes > 0; --mistakes) makeMistake(script, random);
        Player player(script);
        planned += player.hasPlan;
        ran += isRun && player.hasPlan && player.run(handle);
        for (int i = 0; i < 8; ++i) player.ask(script, random);
    }
    expect(label + ": some mistakes are harmless, and most are not", planned > 10 && planned < rounds / 2);
    if (isRun) expect(label + ": most plans ran", ran > planned / 2);
}

int main() {
    const Handle handle;
    play(handle, "products", Script(&Script::products), true);
    play(handle, "dropout", Script(&Script::dropout), true);
    play(handle, "attention", Script(&Script::attention), true);
    play(handle, "layers", Script(&Script::layers), false);
}
