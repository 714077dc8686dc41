// cuBLASLt: products in each type, order and pointer mode, their epilogues, and what descriptors answer.
#include <cublasLt.h>
#include <cublas_v2.h>

#include "product.h"

const cudnnDataType_t kFloat = CUDNN_DATA_FLOAT, kHalf = CUDNN_DATA_HALF, kBFloat16 = CUDNN_DATA_BFLOAT16;
const cublasLtOrder_t kColumns = CUBLASLT_ORDER_COL, kRows = CUBLASLT_ORDER_ROW;
const float kOne = 1, kZero = 0;

cublasLtHandle_t handle;

void plainProducts(cudnnDataType_t type) {
    const std::string name = precisionName(type);
    for (int transposed = 0; transposed < 4; ++transposed) {
        Problem problem{type, type, {kColumns, 8}};
        problem.transposesA = transposed & 1, problem.transposesB = transposed & 2;
        Product(handle, problem).print(name + " transposed " + std::to_string(transposed), 0.5, -2);
    }
    Product(handle, {type, type, {kRows, 8}}).print(name + " rows", 2, 1);
    Product(handle, {type, type, {kColumns, 8, 3}}).print(name + " batch", 1, 0.5);
    Product(handle, {type, type, {kColumns, 0, 3}, {kColumns, 0, 3, true}}).print(name + " shared b");
    Product(handle, {type, kFloat}).print(name + " to float", 1, 1);

    Product inPlace(handle, {type});
    inPlace.added = &inPlace.d;
    inPlace.print(name + " in place", 1, 1);

    Product unread(handle, {type});
    unread.c.memory.write(Values(unread.c.size, NAN));
    unread.d.memory.write(Values(unread.d.size, NAN));
    unread.print(name + " beta 0");
}

void otherProducts() {
    Product(handle, {kFloat, kFloat, {kRows}, {kColumns}, {kRows}}).print("mixed orders", 1, 1);
    Product(handle, {kFloat, kFloat, {kColumns, 1}, {}, {kColumns, 2}, true, false, 5, 3, 7})
        .print("odd", 1, 1);

    Product other(handle, {});
    Matrix wide(kFloat, 32, 24, {kColumns, 8});
    other.added = &wide;
    other.print("c with gaps", 1, 2);
    wide.set(CUBLASLT_MATRIX_LAYOUT_LD, int64_t{0});
    other.print("c of one column", 1, 2);

    Product noC(handle, {});
    CHECK_LT(cublasLtMatmul(handle, noC.desc, &kOne, noC.a.memory.data, noC.a.layout, noC.b.memory.data,
                            noC.b.layout, &kZero, nullptr, noC.d.layout, noC.d.memory.data, noC.d.layout,
                            nullptr, nullptr, 0, nullptr));
    noC.d.memory.print("no c, algorithm or workspace");

    Problem doubles{CUDNN_DATA_DOUBLE};
    doubles.compute = CUBLAS_COMPUTE_64F, doubles.scale = CUDNN_DATA_DOUBLE;
    const double third = 1.0 / 3;
    Product(handle, doubles).print("double", &third, &third);

    Problem halves{kHalf};
    halves.compute = CUBLAS_COMPUTE_16F, halves.scale = kHalf;
    const uint16_t two = 0x4000, half = 0x3800;
    Product(handle, halves).print("half scalars", &two, &half);

    Problem integers{CUDNN_DATA_INT8, CUDNN_DATA_INT32};
    integers.transposesA = true, integers.compute = CUBLAS_COMPUTE_32I, integers.scale = CUDNN_DATA_INT32;
    const int32_t one = 1;
    Product(handle, integers).print("int8 to int32", &one, &one);
    integers.output = CUDNN_DATA_INT8, integers.scale = kFloat;
    Product(handle, integers).print("int8 to int8", 0.5, 0);

    cublasHandle_t classic;
    CHECK_LT(cublasCreate(&classic));
    Product onStream(reinterpret_cast<cublasLtHandle_t>(classic), {});
    CHECK(cudaStreamCreate(&onStream.stream));
    onStream.print("handle of cuBLAS, on a stream");
    CHECK(cudaStreamDestroy(onStream.stream));
    CHECK_LT(cublasDestroy(classic));
}

void deviceScalars() {
    const Buffer alpha(kFloat, {0.75}), beta(kFloat, {-1.5}), zero(kFloat, {0});
    Product product(handle, {});
    product.set(CUBLASLT_MATMUL_DESC_POINTER_MODE, CUBLASLT_POINTER_MODE_DEVICE);
    product.print("device scalars", alpha.data, beta.data);
    product.c.memory.write(Values(product.c.size, NAN));
    product.print("device beta 0", alpha.data, zero.data);
}

struct Epilogue {
    const char* name;
    cublasLtEpilogue_t value;
    enum Auxiliary { kNone, kMask, kInput } auxiliary;
    bool writesBias;
};

const Epilogue kEpilogues[] = {{"bias", CUBLASLT_EPILOGUE_BIAS, Epilogue::kNone, false},
                               {"relu", CUBLASLT_EPILOGUE_RELU, Epilogue::kNone, false},
                               {"relu bias", CUBLASLT_EPILOGUE_RELU_BIAS, Epilogue::kNone, false},
                               {"relu aux", CUBLASLT_EPILOGUE_RELU_AUX, Epilogue::kMask, false},
                               {"relu aux bias", CUBLASLT_EPILOGUE_RELU_AUX_BIAS, Epilogue::kMask, false},
                               {"drelu", CUBLASLT_EPILOGUE_DRELU, Epilogue::kMask, false},
                               {"drelu bgrad", CUBLASLT_EPILOGUE_DRELU_BGRAD, Epilogue::kMask, true},
                               {"gelu", CUBLASLT_EPILOGUE_GELU, Epilogue::kNone, false},
                               {"gelu bias", CUBLASLT_EPILOGUE_GELU_BIAS, Epilogue::kNone, false},
                               {"gelu aux", CUBLASLT_EPILOGUE_GELU_AUX, Epilogue::kInput, false},
                               {"gelu aux bias", CUBLASLT_EPILOGUE_GELU_AUX_BIAS, Epilogue::kInput, false},
                               {"dgelu", CUBLASLT_EPILOGUE_DGELU, Epilogue::kInput, false},
                               {"dgelu bgrad", CUBLASLT_EPILOGUE_DGELU_BGRAD, Epilogue::kInput, true},
                               {"bgrada", CUBLASLT_EPILOGUE_BGRADA, Epilogue::kNone, true},
                               {"bgradb", CUBLASLT_EPILOGUE_BGRADB, Epilogue::kNone, true}};

void withEpilogue(std::string label, Problem problem, const Epilogue& epilogue, float alpha, float beta) {
    label += std::string(" ") + epilogue.name;
    problem.transposesB = epilogue.value == CUBLASLT_EPILOGUE_BGRADB;
    Product product(handle, problem);
    const int64_t batch = problem.d.batch, leading = epilogue.auxiliary == Epilogue::kMask ? 128 : 40;
    const Buffer bias(problem.output, steps(batch * 32, 0.25));
    const Buffer input(problem.output, steps(batch * leading * problem.n, 0.25));
    const Buffer mask(CUDNN_DATA_INT8, steps(batch * leading * problem.n / 8, 13));
    product.set(CUBLASLT_MATMUL_DESC_EPILOGUE, epilogue.value);
    if (epilogue.writesBias || (epilogue.value & CUBLASLT_EPILOGUE_BIAS)) {
        product.set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, bias.data);
        if (batch > 1) product.set(CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE, int64_t{32});
    }
    if (epilogue.auxiliary != Epilogue::kNone) {
        product.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER,
                    epilogue.auxiliary == Epilogue::kMask ? mask.data : input.data);
        product.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, leading);
        product.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, leading * problem.n);
    }
    product.print(label, alpha, beta);
    if (epilogue.writesBias) bias.print(label + ", gradient");
    if (epilogue.auxiliary == Epilogue::kInput) input.print(label + ", input");
    if (epilogue.auxiliary != Epilogue::kMask) return;
    const Values bytes = mask.read();
    Values used;
    for (size_t i = 0; i < bytes.size(); ++i) {
        if (int(i % (leading / 8)) < problem.m / 8) used.push_back(bytes[i]);
    }
    print(label + ", mask", CUDNN_DATA_INT8, used);
}

void epilogues() {
    for (const Epilogue& epilogue : kEpilogues) {
        for (cudnnDataType_t type : {kFloat, kHalf, kBFloat16})
            withEpilogue(precisionName(type), {type}, epilogue, 1, 0);
        withEpilogue("scaled", {kHalf, kHalf, {kColumns, 8}}, epilogue, 0.5, 2);
        withEpilogue("batch", {kHalf, kHalf, {kColumns, 0, 2}}, epilogue, 1, 0);
        withEpilogue("wider", {kHalf, kFloat}, epilogue, 1, 0);
    }
}

void transforms() {
    cublasLtMatrixTransformDesc_t desc;
    CHECK_LT(cublasLtMatrixTransformDescCreate(&desc, CUDA_R_32F));
    const Matrix a(kFloat, 6, 5, {kColumns, 2, 2}), b(kFloat, 5, 6, {kRows, 0, 2});
    const Matrix c(kFloat, 5, 6, {kColumns, 1, 2}), narrow(kHalf, 5, 6, {kRows, 0, 2});
    const cublasOperation_t transpose = CUBLAS_OP_T;
    CHECK_LT(cublasLtMatrixTransformDescSetAttribute(desc, CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA, &transpose,
                                                     sizeof transpose));
    const float two = 2;
    CHECK_LT(cublasLtMatrixTransform(handle, desc, &two, a.memory.data, a.layout, &kOne, b.memory.data,
                                     b.layout, c.memory.data, c.layout, nullptr));
    c.memory.print("transform");
    CHECK_LT(cublasLtMatrixTransform(handle, desc, &kOne, a.memory.data, a.layout, &kZero, nullptr, nullptr,
                                     narrow.memory.data, narrow.layout, nullptr));
    narrow.memory.print("transform to half");
    CHECK_LT(cublasLtMatrixTransformDescDestroy(desc));
}

// The size of an attribute and its value.
template <class Descriptor, class Attribute, class Getter>
void printAttributes(const char* label, Getter get, Descriptor desc, std::initializer_list<Attribute> all) {
    std::vector<long long> answers;
    for (Attribute attribute : all) {
        size_t bytes = 0;
        long long value = 0;
        CHECK_LT(get(desc, attribute, nullptr, 0, &bytes));
        CHECK_LT(get(desc, attribute, &value, bytes, &bytes));
        answers.insert(answers.end(), {(long long)bytes, value});
    }
    printExact(label, answers);
}

void attributes() {
    cublasLtMatrixLayoutOpaque_t layout;
    CHECK_LT(cublasLtMatrixLayoutInit(&layout, CUDA_R_16BF, 3, 4, 5));
    printAttributes("layout", cublasLtMatrixLayoutGetAttribute, &layout,
                    {CUBLASLT_MATRIX_LAYOUT_TYPE, CUBLASLT_MATRIX_LAYOUT_ORDER, CUBLASLT_MATRIX_LAYOUT_ROWS,
                     CUBLASLT_MATRIX_LAYOUT_COLS, CUBLASLT_MATRIX_LAYOUT_LD,
                     CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET});
    cublasLtMatmulDescOpaque_t desc;
    CHECK_LT(cublasLtMatmulDescInit(&desc, CUBLAS_COMPUTE_16F, CUDA_R_16F));
    printAttributes("matmul", cublasLtMatmulDescGetAttribute, &desc,
                    {CUBLASLT_MATMUL_DESC_SCALE_TYPE, CUBLASLT_MATMUL_DESC_POINTER_MODE,
                     CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_MATMUL_DESC_BIAS_POINTER,
                     CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD,
                     CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE,
                     CUBLASLT_MATMUL_DESC_FAST_ACCUM, CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE});
    cublasOperation_t operation = CUBLAS_OP_T;
    size_t written;
    CHECK_LT(cublasLtMatmulDescGetAttribute(&desc, CUBLASLT_MATMUL_DESC_TRANSA, &operation, sizeof operation,
                                            &written));
    printExact("not transposed", {operation == CUBLAS_OP_N});
    cublasLtMatmulPreferenceOpaque_t preference;
    CHECK_LT(cublasLtMatmulPreferenceInit(&preference));
    printAttributes("preference", cublasLtMatmulPreferenceGetAttribute, &preference,
                    {CUBLASLT_MATMUL_PREF_SEARCH_MODE, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES,
                     CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES,
                     CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT,
                     CUBLASLT_MATMUL_PREF_IMPL_MASK});

    int64_t value = 1;
    const cublasLtMatrixLayoutAttribute_t count = CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT;
    printOutcome("set too much", cublasLtMatrixLayoutSetAttribute(&layout, count, &value, 8));
    printOutcome("set too little", cublasLtMatrixLayoutSetAttribute(&layout, count, &value, 2));
    printOutcome("set from null", cublasLtMatrixLayoutSetAttribute(&layout, count, nullptr, 4));
    printOutcome("get too much", cublasLtMatrixLayoutGetAttribute(&layout, count, &value, 8, &written));
    printOutcome("get too little", cublasLtMatrixLayoutGetAttribute(&layout, count, &value, 2, &written));
    printOutcome("get without size", cublasLtMatrixLayoutGetAttribute(&layout, count, &value, 4, nullptr));
    printOutcome("get nothing", cublasLtMatrixLayoutGetAttribute(&layout, count, nullptr, 0, nullptr));
}

// As programs that time every algorithm do.
void listedAlgorithms() {
    Product product(handle, {});
    int ids[64], count = 0;
    CHECK_LT(cublasLtMatmulAlgoGetIds(handle, CUBLAS_COMPUTE_32F, CUDA_R_32F, CUDA_R_32F, CUDA_R_32F,
                                      CUDA_R_32F, CUDA_R_32F, 64, ids, &count));
    for (int i = 0; i < count; ++i) {
        cublasLtMatmulAlgo_t algorithm;
        CHECK_LT(cublasLtMatmulAlgoInit(handle, CUBLAS_COMPUTE_32F, CUDA_R_32F, CUDA_R_32F, CUDA_R_32F,
                                        CUDA_R_32F, CUDA_R_32F, ids[i], &algorithm));
        size_t bytes = 0;
        CHECK_LT(
            cublasLtMatmulAlgoCapGetAttribute(&algorithm, CUBLASLT_ALGO_CAP_TILE_IDS, nullptr, 0, &bytes));
        std::vector<uint32_t> tiles(std::max<size_t>(bytes / 4, 1), CUBLASLT_MATMUL_TILE_UNDEFINED);
        CHECK_LT(cublasLtMatmulAlgoCapGetAttribute(&algorithm, CUBLASLT_ALGO_CAP_TILE_IDS, tiles.data(),
                                                   bytes, &bytes));
        CHECK_LT(
            cublasLtMatmulAlgoConfigSetAttribute(&algorithm, CUBLASLT_ALGO_CONFIG_TILE_ID, &tiles[0], 4));
        int id = -1;
        CHECK_LT(cublasLtMatmulAlgoConfigGetAttribute(&algorithm, CUBLASLT_ALGO_CONFIG_ID, &id, 4, &bytes));
        cublasLtMatmulHeuristicResult_t result;
        const cublasStatus_t status =
            cublasLtMatmulAlgoCheck(handle, product.desc, product.a.layout, product.b.layout,
                                    product.c.layout, product.d.layout, &algorithm, &result);
        if (status != CUBLAS_STATUS_SUCCESS || id != ids[i]) continue;
        CHECK_LT(product.run(&kOne, &kOne, &algorithm));
        return product.d.memory.print("listed algorithm");
    }
}

template <class Change>
void printOutcomes(const std::string& label, Change change) {
    Product product(handle, {kHalf});
    change(product);
    cublasLtMatmulHeuristicResult_t best;
    int count = 0;
    printOutcome(label + ", search", product.search(best, count));
    printOutcome(label, product.run(&kOne, &kOne));
}

void edgeCases() {
    printOutcome("no handle", Product(nullptr, {}).run(&kOne, &kOne));
    const Buffer memory(kHalf, Values(4096));
    printOutcomes("unequal k", [](Product& p) { p.a.set(CUBLASLT_MATRIX_LAYOUT_COLS, uint64_t{8}); });
    printOutcomes("unequal c", [](Product& p) { p.c.set(CUBLASLT_MATRIX_LAYOUT_COLS, uint64_t{8}); });
    printOutcomes("short ld of a", [](Product& p) { p.a.set(CUBLASLT_MATRIX_LAYOUT_LD, int64_t{8}); });
    printOutcomes("short ld of d", [](Product& p) { p.d.set(CUBLASLT_MATRIX_LAYOUT_LD, int64_t{8}); });
    printOutcomes("unequal batches", [](Product& p) { p.a.set(CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, 2); });
    printOutcomes("no bias",
                  [](Product& p) { p.set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_BIAS); });
    printOutcomes("short aux ld", [&](Product& p) {
        p.set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_GELU_AUX);
        p.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, memory.data);
        p.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, int64_t{8});
    });
    printOutcomes("k of 0", [](Product& p) {
        p.a.set(CUBLASLT_MATRIX_LAYOUT_COLS, uint64_t{0});
        p.b.set(CUBLASLT_MATRIX_LAYOUT_ROWS, uint64_t{0});
    });
}

void notANumber() {
    Product nan(handle, {kFloat, kFloat, {}, {}, {}, false, false, 8, 1, 8});
    nan.c.memory.write(Values(8, NAN));
    nan.set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_RELU);
    nan.print("relu of nan", 1, 1);
    Product unread(handle, {kFloat, kFloat, {}, {}, {}, false, false, 8, 1, 8});
    unread.a.memory.write(Values(64, NAN));
    unread.added = &unread.d;
    unread.print("alpha 0", 0.f, 1);
}

int main() {
    CHECK_LT(cublasLtCreate(&handle));
    for (cudnnDataType_t type : {kFloat, kHalf, kBFloat16}) plainProducts(type);
    otherProducts();
    deviceScalars();
    epilogues();
    transforms();
    attributes();
    listedAlgorithms();
    edgeCases();
    notANumber();
    CHECK_LT(cublasLtDestroy(handle));
}
