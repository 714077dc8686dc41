// Each expectation prints one line, which starts with "ok" if it is met.
#pragma once

#include <numeric>

#include "../../../synthetic/common/tensors.h"

inline void expect(const std::string& what, bool holds) {
    std::printf("%s %s\n", holds ? "ok" : "WRONG", what.c_str());
}

inline void expectClose(const std::string& what, const Values& found, const Values& wanted,
                        double tolerance) {
    bool close = !wanted.empty() && found.size() == wanted.size();
    for (size_t i = 0; close && i < wanted.size(); ++i) close = std::fabs(found[i] - wanted[i]) <= tolerance;
    expect(what, close);
}

inline double dot(const Values& a, const Values& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

// The gradient of loss() with respect to `point`, by central differences.
template <class Loss>
Values gradientOf(Loss loss, Values& point) {
    const double step = 1e-6;
    Values gradient;
    for (double& value : point) {
        const double original = value;
        value = original + step;
        const double above = loss();
        value = original - step;
        gradient.push_back((above - loss()) / (2 * step));
        value = original;
    }
    return gradient;
}
