// The softmax of dense float, half and bfloat16 tensors.
#include <cfloat>
#include <cmath>

#include "lines.h"

namespace hipify_dnn {
namespace {

// Half the instructions of std::exp, for a relative error of about |x| * 2^-24.
__device__ float quickExp(float x) { return exp2f(x * float(M_LOG2E)); }

template <class Lines, class T = typename Lines::Type>
void forwardByPacks(Call& call, const Lines& lines, const SoftmaxForward& forward) {
    const T* x = static_cast<const T*>(forward.x.data);
    T* y = static_cast<T*>(forward.y.data);
    const bool shifts = forward.softmax.algorithm != HIPIFY_DNN_SOFTMAX_FAST;
    const bool logarithm = forward.softmax.algorithm == HIPIFY_DNN_SOFTMAX_LOG;
    const float padding = float(forward.softmax.paddingOfRows(forward.x));
    const Blend blend(forward.softmax.scaling);
    lines.launch(call, [=] __device__() {
        constexpr int N = Lines::N, kRows = Lines::kRows;
        PackBits<T> held[kHeldPacks];
        const auto load = [&](int slot, PackSpan span) { held[slot] = loadSpan<N>(x, span, -INFINITY); };
        const auto forHeldValues = [&](int first, auto visit) {
            lines.forHeldPacks(first, [&](int slot, PackSpan) {
                const Floats<N> values = held[slot].floats();
#pragma unroll
                for (int i = 0; i < N; ++i) visit(i % kRows, values[i]);
            });
        };

        // The sum is always of exp(x - shift). A finite first shift spares a masked part -inf minus -inf.
        Floats<kRows> shift = repeated<kRows>(shifts ? -FLT_MAX : 0), sum = {};
        const auto shiftTo = [&](const Floats<kRows>& next) {
            sum = mapped([](float part, float from, float to) { return part * quickExp(from - to); }, sum,
                         shift, next);
            shift = next;
        };
        int first = 0;
        for (; first < lines.packs(); first += lines.chunk()) {
            lines.forHeldPacks(first, load);
            if (shifts) {
                Floats<kRows> most = shift;
                forHeldValues(first, [&](int row, float value) { most[row] = fmaxf(most[row], value); });
                shiftTo(most);
            }
            forHeldValues(first, [&](int row, float value) { sum[row] += quickExp(value - shift[row]); });
        }
        shiftTo(lines.acrossTeam(shift, [](float a, float b) { return fmaxf(a, b); }));
        sum = lines.acrossTeam(sum, [](float a, float b) { return a + b; });
        if (padding != 0) sum[0] += padding * quickExp(-FLT_MAX - shift[0]);

        // Without a shift the sum may be too small to have a reciprocal, so both sides of the quotient are
        // lifted.
        const auto lift = [](float all) { return all < 1 ? 0x1p64f : 1; };
        const Floats<kRows> norm =
            mapped([&](float all) { return logarithm ? logf(all) : 1 / (all * lift(all)); }, sum);
        // Backwards, since the last chunk is still held and those before it are the likeliest to be cached.
        while ((first -= lines.chunk()) >= 0) {
            if (first + lines.chunk() < lines.packs()) lines.forHeldPacks(first, load);
            lines.forHeldPacks(first, [&](int slot, PackSpan span) {
                Floats<N> values = held[slot].floats();
#pragma unroll
                for (int i = 0; i < N; ++i) {
                    const float shifted = values[i] - shift[i % kRows], by = norm[i % kRows];
                    values[i] = logarithm ? shifted - by : quickExp(shifted) * lift(sum[i % kRows]) * by;
                }
                blendSpan(y, span, values, blend);
            });
        }
    });
}

template <class Lines, class T = typename Lines::Type>
void backwardByPacks(Call& call, const Lines& lines, const SoftmaxBackward& backward) {
    const T *y = static_cast<const T*>(backward.y.data), *dy = static_cast<const T*>(backward.dy.data);
    T* dx = static_cast<T*>(backward.dx.data);
    const bool logarithm = backward.softmax.algorithm == HIPIFY_DNN_SOFTMAX_LOG;
    const Blend blend(backward.softmax.scaling);
    lines.launch(call, [=] __device__() {
        constexpr int N = Lines::N, kRows = Lines::kRows;
        PackBits<T> heldY[kHeldPacks], heldDy[kHeldPacks];
        const auto load = [&](int slot, PackSpan span) {
            heldY[slot] = loadSpan<N>(y, span);
            heldDy[slot] = loadSpan<N>(dy, span);
        };

        Floats<kRows> sum = {};
        int first = 0;
        for (; first < lines.packs(); first += lines.chunk()) {
            lines.forHeldPacks(first, load);
            lines.forHeldPacks(first, [&](int slot, PackSpan) {
                const Floats<N> ys = heldY[slot].floats(), dys = heldDy[slot].floats();
#pragma unroll
                for (int i = 0; i < N; ++i) sum[i % kRows] += dys[i] * (logarithm ? 1 : ys[i]);
            });
        }
        sum = lines.acrossTeam(sum, [](float a, float b) { return a + b; });

        while ((first -= lines.chunk()) >= 0) {
            if (first + lines.chunk() < lines.packs()) lines.forHeldPacks(first, load);
            lines.forHeldPacks(first, [&](int slot, PackSpan span) {
                const Floats<N> ys = heldY[slot].floats();
                Floats<N> values = heldDy[slot].floats();
#pragma unroll
                for (int i = 0; i < N; ++i) {
                    const float all = sum[i % kRows];
                    values[i] = logarithm ? values[i] - quickExp(ys[i]) * all : (values[i] - all) * ys[i];
                }
                blendSpan(dx, span, values, blend);
            });
        }
    });
}

const char* whyNotLines(const TensorView& output, std::initializer_list<TensorView> inputs) {
    if (const char* reason = whyNotTuned(output)) return reason;
    if (foldAlike(output, inputs)) return nullptr;
    return "the tuned softmax takes only dense NCHW or NHWC, the same for all tensors";
}

template <class Body>
void withLines(Call& call, const Softmax& softmax, const TensorView& output, Body body) {
    const SoftmaxShape shape = softmax.fold(output);
    withTunedType(output.type, [&](auto element) {
        using T = decltype(element);
        const T* data = static_cast<const T*>(output.data);
        if (shape.inner == 1) return body(SoftmaxLines<T, true>(call, shape, data));
        body(SoftmaxLines<T, false>(call, shape, data));
    });
}

}  // namespace

const char* whyNotPacks(const SoftmaxForward& forward) { return whyNotLines(forward.y, {forward.x}); }

void byPacks(Call& call, const SoftmaxForward& forward) {
    withLines(call, forward.softmax, forward.y,
              [&](const auto& lines) { forwardByPacks(call, lines, forward); });
}

const char* whyNotPacks(const SoftmaxBackward& backward) {
    return whyNotLines(backward.dx, {backward.y, backward.dy});
}

void byPacks(Call& call, const SoftmaxBackward& backward) {
    withLines(call, backward.softmax, backward.dx,
              [&](const auto& lines) { backwardByPacks(call, lines, backward); });
}

}  // namespace hipify_dnn
