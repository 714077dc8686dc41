// The sampler's tuned and ordered kernels against the general ones, and the grid generator against its
// formula.
#include <cpu_device.h>

#include <numeric>
#include <tuple>

#include "oracle.h"

namespace {

using Transformer =
    Owned<hipifyDnnSpatialTransformerDescriptor_t, hipifyDnnCreateSpatialTransformerDescriptor,
          hipifyDnnDestroySpatialTransformerDescriptor>;

// Some points lie outside the image, and some are not finite.
void compareSampling(const std::string& what, const Tensor& x, const Tensor& y, float alpha = 1,
                     float beta = 0) {
    const Transformer transformer;
    const Tensor grid(x.view.type, {y.view.dims[0], y.view.dims[2], y.view.dims[3], 2}, kNchw, 1, -1.5, 1.5);
    grid.write({NAN, 0, 0, INFINITY, 1, 1, -1, -1, 6e4, -6e4});
    x.set(0, NAN);
    if (beta == 0) y.fill(NAN);
    expectTunedAgrees(what, {&y}, [&] {
        return hipifyDnnSpatialTfSamplerForward(handle, transformer, &alpha, x.desc, x.data, grid.data, &beta,
                                                y.desc, y.data);
    });
}

// The routes may end with the same kernel, which blends the sums into dx, so all three are run here.
void compareGradients(miopenDataType_t type, Layout layout, float alpha, float beta) {
    const int dims[] = {2, 3, 7, 9};
    const Transformer transformer;
    check(hipifyDnnSetSpatialTransformerNdDescriptor(transformer, HIPIFY_DNN_SAMPLER_BILINEAR,
                                                     fromMiopen(type), 4, dims));
    const Tensor x(type, {3, 3, 6, 5}, layout, 1), dx(type, {3, 3, 6, 5}, layout),
        dy(type, {2, 3, 7, 9}, layout, 1);
    const Tensor grid(type, {2, 7, 9, 2}, kNchw, 1, -1.5, 1.5), dGrid(type, {2, 7, 9, 2}, kNchw, 1);
    grid.write({NAN, 0, 0, INFINITY, 1, 1, -1, -1, 6e4, -6e4});
    const auto run = [&](const char* variable, const char* value) {
        dx.fill(beta == 0 ? NAN : 1);
        dGrid.fill(beta == 0 ? NAN : 1);
        setenv(variable, value, 1);
        cpuDeviceResetCounts();
        check(hipifyDnnSpatialTfSamplerBackward(handle, transformer, &alpha, x.desc, x.data, &beta, dx.desc,
                                                dx.data, &alpha, dy.desc, dy.data, grid.data, &beta,
                                                dGrid.data));
        unsetenv(variable);
        return std::tuple(dx.read(), dGrid.read(), cpuDeviceCounts().launches, cpuDeviceLastKernel);
    };
    const auto [wanted, wantedGrid, launches, generalKernel] = run("HIPIFY_DNN_TEST_SKIP_ROUTES", "tuned");
    const auto [tuned, tunedGrid, tunedLaunches, tunedKernel] = run("HIPIFY_DNN_TEST_SKIP_ROUTES", "");
    const auto [ordered, orderedGrid, orderedLaunches, orderedKernel] = run("HIPIFY_DNN_DETERMINISTIC", "1");
    expect("tuned gradients, " + dx.name,
           agree(tuned, wanted, type, 1) && agree(tunedGrid, wantedGrid, type, 1));
    expect("ordered gradients, " + dx.name,
           agree(ordered, wanted, type, 1) && agree(orderedGrid, wantedGrid, type, 1));
    expect("forced determinism takes the route with one more launch", orderedLaunches == launches + 1);
    if (type == miopenFloat && beta == 0) expect("the tuned kernel ran", tunedKernel != generalKernel);
}

// The sizes are those at which a thread's rows, or the block's rectangle, do not fit evenly.
void compareGridWithFormula(int height, int width) {
    const int dims[] = {2, 1, height, width};
    const Transformer transformer;
    check(hipifyDnnSetSpatialTransformerNdDescriptor(transformer, HIPIFY_DNN_SAMPLER_BILINEAR,
                                                     HIPIFY_DNN_DATA_DOUBLE, 4, dims));
    const Tensor theta(miopenDouble, {2, 2, 3, 1}), grid(miopenDouble, {2, height, width, 2});
    const Values matrices = theta.read();
    Values points, sums(matrices.size());
    for (int index = 0; index < grid.view.count(); ++index) {
        const int pixel = index / 2 % (height * width),
                  row = 3 * (index / 2 / (height * width) * 2 + index % 2);
        const double source[] = {2.0 * (pixel % width) / (width - 1) - 1,
                                 2.0 * (pixel / width) / (height - 1) - 1, 1};
        points.push_back(std::inner_product(source, source + 3, &matrices[row], 0.0));
        for (int i = 0; i < 3; ++i) sums[row + i] += points.back() * source[i];
    }
    check(hipifyDnnSpatialTfGridGeneratorForward(handle, transformer, theta.data, grid.data));
    expect("the grid, " + grid.name, agree(grid.read(), points, miopenDouble, 1));
    check(hipifyDnnSpatialTfGridGeneratorBackward(handle, transformer, grid.data, theta.data));
    expect("theta's gradient, " + grid.name, agree(theta.read(), sums, miopenDouble, 4));
}

}  // namespace

int main() {
    for (miopenDataType_t type : kTunedTypes) {
        for (Layout layout : {kNchw, kNhwc}) {
            for (int64_t channels : {1, 7, 16})
                compareSampling("shape", {type, {3, channels, 6, 5}, layout},
                                {type, {3, channels, 7, 9}, layout});
        }
        const Dims in = {2, 8, 6, 5}, out = {2, 8, 4, 3};
        for (Layout layout : {kNchw, kNhwc})
            compareSampling("alpha and beta", {type, in, layout}, {type, out, layout}, 0.75, -0.5);
        for (Layout layout : {kNchw, kNhwc}) {
            compareGradients(type, layout, 1, 0);
            compareGradients(type, layout, 0.75, -0.5);
        }
        compareSampling("two layouts", {type, in, kNhwc}, {type, out, kNchw});
        compareSampling("misaligned x", {type, in, kNhwc, 1}, {type, out, kNhwc});
        compareSampling("misaligned y", {type, in, kNhwc}, {type, out, kNhwc, 1});
        compareSampling("y is larger", {type, in, kNhwc}, {type, {3, 11, 4, 3}, kNhwc});
    }
    compareGridWithFormula(19, 37);
    compareGridWithFormula(2, 1100);
}
