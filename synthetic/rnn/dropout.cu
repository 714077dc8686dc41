// Dropout between layers. Masks differ between vendors, so this prints what must hold for any mask.
#include <cudnn.h>

#include "network.h"

static double dot(const Values& a, const Values& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

// Through two ReLU layers that copy their input, y shows the mask.
static void mask(cudnnHandle_t handle) {
    Shape shape;
    shape.cell = CUDNN_RNN_RELU;
    shape.bias = CUDNN_RNN_NO_BIAS;
    shape.input = shape.hidden;
    shape.dropout = 0.25f;
    shape.steps = 33;
    shape.lengths = {33, 33, 33};
    Network network(handle, shape);
    Pass pass(network, shape);
    Values weights(pass.w.count);
    for (int layer = 0; layer < shape.layers; ++layer) {
        for (int i = 0; i < shape.hidden; ++i) weights[(2 * layer * shape.hidden + i) * shape.hidden + i] = 1;
    }
    pass.w.write(weights);
    pass.x.write(Values(pass.x.count, 3));

    CHECK(pass.forward());
    const Values first = pass.y.read();
    const auto near = [&](double value) {
        return std::count_if(first.begin(), first.end(),
                             [&](double y) { return std::fabs(y - value) < 1e-4; });
    };
    printExact("dropped or scaled", {size_t(near(0) + near(4)) == first.size()});
    printExact("a quarter is dropped", {std::fabs(double(near(0)) / first.size() - 0.25) < 0.1});
    CHECK(pass.forward());
    printExact("the next mask differs", {pass.y.read() != first});
    network.dropout.restart(shape.dropout);
    CHECK(pass.forward());
    printExact("the seed decides the mask", {pass.y.read() == first});
}

// The gradient along a random direction must match the slope of the loss under the same mask.
static bool matchesSlope(Network& network, Pass& pass, Buffer& variable, const Values& gradient) {
    const double step = 2e-3;
    const Values start = variable.read(), direction = pass.random.values(start.size());
    double slope = 0;
    for (double sign : {1.0, -1.0}) {
        Values moved = start;
        for (size_t i = 0; i < moved.size(); ++i) moved[i] += sign * step * direction[i];
        variable.write(moved);
        network.dropout.restart(pass.shape.dropout);
        CHECK(pass.forward());
        slope += sign * dot(pass.y.read(), pass.dy.read()) / (2 * step);
    }
    variable.write(start);
    return std::fabs(slope - dot(gradient, direction)) < 1e-2 * std::sqrt(dot(gradient, gradient));
}

static void gradients(cudnnHandle_t handle, const std::string& label, Shape shape) {
    shape.dropout = 0.4f;
    shape.absent = DHY | DCY;
    infer(handle, label, shape);

    Network network(handle, shape);
    Pass pass(network, shape), other(network, shape, 2);
    pass.dw.write(Values(pass.dw.count));
    CHECK(pass.forward(CUDNN_FWD_MODE_INFERENCE));
    const Values undropped = pass.y.read();
    network.dropout.restart(shape.dropout);
    CHECK(pass.forward());
    const Values dropped = pass.y.read();
    printExact(label + " drops", {std::fabs(dot(dropped, dropped) - 2 * dot(dropped, undropped) +
                                            dot(undropped, undropped)) > 1e-4});
    CHECK(other.forward());
    CHECK(pass.backwardData());
    CHECK(pass.backwardWeights());
    printExact(label + " dx is the slope", {matchesSlope(network, pass, pass.x, pass.dx.read())});
    printExact(label + " dw is the slope", {matchesSlope(network, pass, pass.w, pass.dw.read())});
}

int main() {
    Handle handle;
    mask(handle);

    Shape shape;
    shape.steps = 33;
    shape.lengths = {33, 32, 2};
    gradients(handle, "long lstm", shape);

    shape = Shape();
    shape.layers = 3;
    shape.direction = CUDNN_BIDIRECTIONAL;
    for (cudnnRNNMode_t cell : {CUDNN_RNN_TANH, CUDNN_LSTM, CUDNN_GRU}) {
        shape.cell = cell;
        gradients(handle, name(cell), shape);
    }
    shape.type = CUDNN_DATA_DOUBLE;
    gradients(handle, "double", shape);

    // Nothing lies between the layers of a one-layer network.
    shape = Shape();
    shape.layers = 1;
    shape.dropout = 0.5f;
    train(handle, "one layer", shape);

    shape = Shape();
    shape.dropout = 1;
    train(handle, "all dropped", shape);
}
