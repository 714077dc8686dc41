// Prints results as "label: precision values...", the form that recordings are compared in.
#pragma once

#include <cudnn.h>

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

using Values = std::vector<double>;

// A failure is printed and the program goes on, so that one run shows every fault.
#define CHECK(call) reportFailure(static_cast<int>(call), __LINE__)

inline bool reportFailure(int status, int line) {
    if (status != 0) std::printf("FAILED: line %d, status %d\n", line, status);
    return status == 0;
}

// SplitMix64: the same numbers with every compiler and standard library.
class Random {
  public:
    explicit Random(uint64_t seed) : state_(seed) {}

    uint64_t next() {
        uint64_t bits = state_ += 0x9e3779b97f4a7c15ull;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ull;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebull;
        return bits ^ (bits >> 31);
    }

    // Both ends are included. Compilers order arguments differently, so draw one number per statement.
    int between(int low, int high) { return low + static_cast<int>(next() % (high - low + 1)); }

    template <class T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[next() % choices.size()];
    }

    Values values(size_t count, double low = -1, double high = 1) {
        Values drawn(count);
        for (double& value : drawn) value = low + (high - low) * std::ldexp(double(next() >> 11), -53);
        return drawn;
    }

  private:
    uint64_t state_;
};

// Keeps recordings small: evenly spread samples, then randomly signed sums that every element enters.
inline Values digest(const Values& values) {
    const size_t samples = 32, sums = 32;
    if (values.size() <= samples + sums) return values;
    Values digested(samples + sums);
    for (size_t i = 0; i < samples; ++i) digested[i] = values[i * (values.size() - 1) / (samples - 1)];
    const double scale = 1 / std::sqrt(double(values.size()) / sums);
    Random signs(values.size());
    for (size_t i = 0; i < values.size(); ++i) {
        digested[samples + i % sums] += (signs.next() & 1 ? scale : -scale) * values[i];
    }
    return digested;
}

inline const char* precisionName(cudnnDataType_t type) {
    switch (type) {
        case CUDNN_DATA_DOUBLE:
            return "double";
        case CUDNN_DATA_FLOAT:
            return "float";
        case CUDNN_DATA_HALF:
            return "half";
#if CUDNN_MAJOR >= 8
        case CUDNN_DATA_BFLOAT16:
            return "bfloat16";
#endif
        default:
            return "exact";
    }
}

inline void print(const std::string& label, cudnnDataType_t type, const Values& values) {
    const int digits = type == CUDNN_DATA_DOUBLE ? 13 : 6;
    std::printf("%s: %s", label.c_str(), precisionName(type));
    for (double value : digest(values)) std::printf(" %.*g", digits, value);
    std::printf("\n");
}

inline void printExact(const std::string& label, const std::vector<long long>& values) {
    std::printf("%s: exact", label.c_str());
    for (long long value : values) std::printf(" %lld", value);
    std::printf("\n");
}

// Status numbers differ between the libraries, so only the kind of outcome is printed.
inline void printStatus(const std::string& label, cudnnStatus_t status) {
    const char* outcome = "other-failure";
    if (status == CUDNN_STATUS_SUCCESS) outcome = "success";
    if (status == CUDNN_STATUS_BAD_PARAM) outcome = "bad-param";
    if (status == CUDNN_STATUS_NOT_SUPPORTED) outcome = "not-supported";
    std::printf("%s: exact %s\n", label.c_str(), outcome);
}
