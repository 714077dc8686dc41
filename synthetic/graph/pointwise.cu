// Every pointwise mode on ordinary and special values, with broadcasting, parameters and mixed types.
#include "../common/graph.h"

struct Mode {
    const char* label;
    cudnnPointwiseMode_t mode;
    PointwiseOptions options = {};
    // cuDNN's clipped ReLUs treat infinities as no formula would.
    bool hasSpecialValues = true;
};

const Values kSpecial{NAN, INFINITY, -INFINITY, 0, 1, -1, 2.5, -2};

// The first 64 elements are ordinary. The others are every pair of special values, x changing fastest.
void runMode(const Handle& handle, const Mode& mode, int inputs) {
    Graph graph(handle);
    const Shape shape{1, 4, 32};
    Values xs = graph.draw(64, -1.5, 2.5), bs = graph.draw(64, -2, 2);
    for (int i = 0; i < 64; ++i) {
        xs.push_back(kSpecial[i % 8]);
        bs.push_back(kSpecial[i / 8]);
    }
    std::vector<const Operand*> operands{&graph.input(kFloat, shape, {}, xs)};
    if (inputs == 2) operands.push_back(&graph.input(kFloat, shape, {}, bs));
    Operand& y = graph.pointwise(mode.mode, operands, graph.input(kFloat, shape), mode.options);
    if (!graph.run(mode.label)) return;
    const Values found = y.read();
    print(mode.label, kFloat, Values(found.begin(), found.begin() + 64));
    if (!mode.hasSpecialValues) return;
    print(std::string(mode.label) + " special", kFloat,
          Values(found.begin() + 64, found.begin() + (inputs == 2 ? 128 : 72)));
}

void runModes(const Handle& handle) {
    const PointwiseOptions clipped{
        {{CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP, -1}, {CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP, 1}}};
    const PointwiseOptions leaky{{{CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE, 0.25}}};
    PointwiseOptions both = clipped, quiet;
    both.parameters[CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE] = 0.25;
    quiet.propagatesNan = false;
    const PointwiseOptions elu{{{CUDNN_ATTR_POINTWISE_ELU_ALPHA, 0.5}}},
        softplus{{{CUDNN_ATTR_POINTWISE_SOFTPLUS_BETA, 2}}}, swish{{{CUDNN_ATTR_POINTWISE_SWISH_BETA, 1.5}}};
    const Mode unary[] = {
        {"abs", CUDNN_POINTWISE_ABS},
        {"ceil", CUDNN_POINTWISE_CEIL},
        {"cos", CUDNN_POINTWISE_COS},
        {"exp", CUDNN_POINTWISE_EXP},
        {"floor", CUDNN_POINTWISE_FLOOR},
        {"log", CUDNN_POINTWISE_LOG},
        {"neg", CUDNN_POINTWISE_NEG},
        {"rsqrt", CUDNN_POINTWISE_RSQRT},
        {"sin", CUDNN_POINTWISE_SIN},
        {"sqrt", CUDNN_POINTWISE_SQRT},
        {"tan", CUDNN_POINTWISE_TAN},
        {"erf", CUDNN_POINTWISE_ERF},
        {"identity", CUDNN_POINTWISE_IDENTITY},
        {"reciprocal", CUDNN_POINTWISE_RECIPROCAL},
        {"relu", CUDNN_POINTWISE_RELU_FWD},
        {"relu without nan", CUDNN_POINTWISE_RELU_FWD, quiet},
        {"relu clipped", CUDNN_POINTWISE_RELU_FWD, clipped},
        {"relu leaky", CUDNN_POINTWISE_RELU_FWD, leaky},
        {"relu clipped and leaky", CUDNN_POINTWISE_RELU_FWD, both, false},
        {"tanh", CUDNN_POINTWISE_TANH_FWD},
        {"sigmoid", CUDNN_POINTWISE_SIGMOID_FWD},
        {"elu", CUDNN_POINTWISE_ELU_FWD},
        {"elu alpha", CUDNN_POINTWISE_ELU_FWD, elu},
        {"gelu", CUDNN_POINTWISE_GELU_FWD},
        {"gelu by tanh", CUDNN_POINTWISE_GELU_APPROX_TANH_FWD},
        {"softplus", CUDNN_POINTWISE_SOFTPLUS_FWD},
        {"softplus beta", CUDNN_POINTWISE_SOFTPLUS_FWD, softplus},
        {"swish", CUDNN_POINTWISE_SWISH_FWD},
        {"swish beta", CUDNN_POINTWISE_SWISH_FWD, swish},
    };
    const Mode binary[] = {
        {"add", CUDNN_POINTWISE_ADD},
        {"add square", CUDNN_POINTWISE_ADD_SQUARE},
        {"div", CUDNN_POINTWISE_DIV},
        {"max", CUDNN_POINTWISE_MAX},
        {"max without nan", CUDNN_POINTWISE_MAX, quiet},
        {"min", CUDNN_POINTWISE_MIN},
        {"mod", CUDNN_POINTWISE_MOD},
        {"mul", CUDNN_POINTWISE_MUL},
        {"pow", CUDNN_POINTWISE_POW},
        {"sub", CUDNN_POINTWISE_SUB},
        {"atan2", CUDNN_POINTWISE_ATAN2},
        {"equal", CUDNN_POINTWISE_CMP_EQ},
        {"not equal", CUDNN_POINTWISE_CMP_NEQ},
        {"greater", CUDNN_POINTWISE_CMP_GT},
        {"greater or equal", CUDNN_POINTWISE_CMP_GE},
        {"less", CUDNN_POINTWISE_CMP_LT},
        {"less or equal", CUDNN_POINTWISE_CMP_LE},
        {"relu backward", CUDNN_POINTWISE_RELU_BWD},
        {"relu backward clipped", CUDNN_POINTWISE_RELU_BWD, clipped, false},
        {"relu backward clipped and leaky", CUDNN_POINTWISE_RELU_BWD, both, false},
        {"tanh backward", CUDNN_POINTWISE_TANH_BWD},
        {"sigmoid backward", CUDNN_POINTWISE_SIGMOID_BWD},
        {"elu backward", CUDNN_POINTWISE_ELU_BWD, elu},
        {"gelu backward", CUDNN_POINTWISE_GELU_BWD},
        {"gelu by tanh backward", CUDNN_POINTWISE_GELU_APPROX_TANH_BWD},
        {"softplus backward", CUDNN_POINTWISE_SOFTPLUS_BWD, softplus},
        {"swish backward", CUDNN_POINTWISE_SWISH_BWD, swish},
    };
    for (const Mode& mode : unary) runMode(handle, mode, 1);
    for (const Mode& mode : binary) runMode(handle, mode, 2);
}

void runBroadcast(const Handle& handle, const std::string& label, const Shape& x, const Shape& b,
                  Layout layout, cudnnDataType_t type = kFloat) {
    Graph graph(handle);
    const std::vector<const Operand*> inputs{&graph.input(type, x, layout), &graph.input(type, b, layout)};
    graph.pointwise(CUDNN_POINTWISE_SUB, inputs, graph.output("y", type, x, layout));
    graph.run(label);
}

// Keeps x where a comparison of indices, combined with one of values, holds; else takes a scalar.
void runMask(const Handle& handle, const std::string& label, cudnnPointwiseMode_t logic) {
    Graph graph(handle);
    const Shape shape{1, 4, 16};
    Operand& x = graph.input(kFloat, shape);
    Operand& row = graph.pointwise(CUDNN_POINTWISE_GEN_INDEX, {&x}, kInt32, {{}, 1, 1, kFloat, 1});
    Operand& column = graph.pointwise(CUDNN_POINTWISE_GEN_INDEX, {&x}, kInt32, {{}, 1, 1, kFloat, 2});
    Operand& below = graph.pointwise(CUDNN_POINTWISE_CMP_GE, {&row, &column}, kBoolean);
    std::vector<const Operand*> conditions{&below};
    if (logic != CUDNN_POINTWISE_LOGICAL_NOT) {
        conditions.push_back(&graph.pointwise(CUDNN_POINTWISE_CMP_GT, {&x, &graph.scalar(0, 3)}, kBoolean));
    }
    Operand& mask = graph.pointwise(logic, conditions, kBoolean, {{}, 1, 1, kBoolean});
    Operand& other = graph.scalar(-3, 3);
    graph.pointwise(CUDNN_POINTWISE_BINARY_SELECT, {&x, &other, &mask}, graph.output("y", kFloat, shape));
    graph.run(label);
}

const Values kInexact{1.00048828125, 1.001,  0.3,   -0.7, 2.5,   3.5, -2.5, 1.999,
                      300.7,         -300.7, 70000, 1e10, -1e10, NAN, 0,    1e-9};

// Subtracting x again shows whether the tensor in between was rounded.
void runNarrowIntermediate(const Handle& handle, const std::string& label, cudnnDataType_t type) {
    Graph graph(handle);
    Operand& x = graph.input(kFloat, {1, 1, 32}, {}, Values(kInexact.begin(), kInexact.begin() + 8));
    Operand& narrow = graph.pointwise(CUDNN_POINTWISE_ABS, {&x}, type);
    Operand& wide = graph.pointwise(CUDNN_POINTWISE_ABS, {&x});
    graph.pointwise(CUDNN_POINTWISE_SUB, {&narrow, &wide}, graph.output("error", kFloat, x.shape));
    graph.run(label);
}

void runConversion(const Handle& handle, const std::string& label, cudnnDataType_t type) {
    Graph graph(handle);
    Operand& x = graph.input(kFloat, {1, 1, 32}, {}, kInexact);
    Operand& y = graph.pointwise(CUDNN_POINTWISE_IDENTITY, {&x}, graph.input(type, x.shape, {}, Values{0}));
    if (graph.run(label)) print(label, kDouble, y.read());
}

// The sum is taken in float, which lacks the last bit of 16777217.
void runIntegers(const Handle& handle) {
    Graph graph(handle);
    Operand& x = graph.input(kInt32, {1, 1, 32}, {}, Values{7, -7, 16777217, -9, 0});
    Operand& b = graph.input(kInt32, x.shape, {}, Values{2, -2, 4});
    Operand& y = graph.pointwise(CUDNN_POINTWISE_ADD, {&x, &b}, graph.input(kInt32, x.shape, {}, Values{0}));
    if (graph.run("integers")) print("integers", kDouble, y.read());
}

// A real BOOLEAN tensor holds one bit for each element.
void runBits(const Handle& handle) {
    const Shape shape{1, 2, 32};
    Graph writing(handle);
    Operand& x = writing.input(kFloat, shape);
    Operand& zero = writing.scalar(0, 3);
    writing.pointwise(CUDNN_POINTWISE_CMP_GT, {&x, &zero}, writing.output("bytes", kBoolean, shape));
    writing.run("bits written");

    Graph reading(handle);
    Operand& values = reading.input(kFloat, shape);
    Operand& bits = reading.input(kBoolean, shape, {}, Values{1, 2, 255, 0, 128, 15, 85, 3});
    reading.pointwise(CUDNN_POINTWISE_MUL, {&values, &bits}, reading.output("y", kFloat, shape));
    reading.run("bits read");
}

// Two outputs, one of which is also read, and a result in the memory of its input.
void runBranches(const Handle& handle) {
    Graph graph(handle);
    Operand& x = graph.input(kHalf, {2, 8, 3, 4}, Layout::NHWC);
    Operand& factor = graph.scalar(1.5);
    Operand& scaled = graph.pointwise(CUDNN_POINTWISE_MUL, {&x, &factor},
                                      graph.output("scaled", kFloat, x.shape, Layout::NHWC));
    graph.pointwise(CUDNN_POINTWISE_EXP, {&scaled},
                    graph.printed("in place", graph.view(x, x.shape, x.strides)));
    graph.run("branches");
}

int main() {
    Handle handle;
    runModes(handle);
    runBroadcast(handle, "channels", {2, 8, 3, 4}, {1, 8, 1, 1}, Layout::NHWC, kHalf);
    runBroadcast(handle, "rows", {2, 8, 16}, {2, 8, 1}, Layout::NCHW, kBfloat16);
    runBroadcast(handle, "odd lengths", {3, 5, 7}, {3, 1, 7}, Layout::NCHW);
    runMask(handle, "and", CUDNN_POINTWISE_LOGICAL_AND);
    runMask(handle, "or", CUDNN_POINTWISE_LOGICAL_OR);
    runMask(handle, "not", CUDNN_POINTWISE_LOGICAL_NOT);
    runNarrowIntermediate(handle, "virtual half", kHalf);
    runNarrowIntermediate(handle, "virtual bfloat16", kBfloat16);
    runNarrowIntermediate(handle, "virtual int32", kInt32);
    runConversion(handle, "to half", kHalf);
    runConversion(handle, "to int32", kInt32);
    runConversion(handle, "to int8", CUDNN_DATA_INT8);
    runIntegers(handle);
    runBits(handle);
    runBranches(handle);
}
