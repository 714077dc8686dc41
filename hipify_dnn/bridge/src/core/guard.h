// The boundary of the C API. Inside it a failure is an exception; outside it is a status.
#pragma once

#include <hip/hip_runtime_api.h>

#include <string>

#include "hipify_dnn_bridge.h"

namespace hipify_dnn {

[[noreturn]] void fail(miopenStatus_t status, const std::string& reason);
[[noreturn]] void badParam(const std::string& reason);
[[noreturn]] void notSupported(const std::string& reason);
[[noreturn]] void nullArgument(const char* name);

inline void require(bool holds, const char* reason) {
    if (!holds) badParam(reason);
}

inline void requireSupported(bool holds, const char* reason) {
    if (!holds) notSupported(reason);
}

// For an enum whose members are numbered from 0 to `last`.
template <class Enum>
void requireMember(Enum value, Enum last, const char* name) {
    if (unsigned(value) > unsigned(last)) badParam(std::string(name) + " is not one of cuDNN's");
}

template <class T>
T* notNull(T* pointer, const char* name) {
    if (!pointer) nullArgument(name);
    return pointer;
}

// For the outputs of a getter that the caller may leave out.
template <class T, class Value>
void setIfAsked(T* output, const Value& value) {
    if (output) *output = static_cast<T>(value);
}

// MIOpen has several statuses for each kind of refusal. These fail with the one that ported code tests for.
[[noreturn]] void failWith(miopenStatus_t status);
[[noreturn]] void failWith(hipError_t error);

inline void check(miopenStatus_t status) {
    if (status != miopenStatusSuccess) failWith(status);
}

inline void check(hipError_t error) {
    if (error != hipSuccess) failWith(error);
}

// Notes that the running call does more work than MIOpen alone would. The reason must be a literal.
void slowPath(const char* reason);

// While it lives, this thread's slow paths are not the program's, and go unreported.
class MutedSlowPaths {
  public:
    MutedSlowPaths();
    MutedSlowPaths(const MutedSlowPaths&) = delete;
    ~MutedSlowPaths();
};

const char* runningEntryPoint();

// Names the running entry point in messages. Where one calls another, the outermost is named.
class EntryPoint {
  public:
    explicit EntryPoint(const char* name) noexcept;
    EntryPoint(const EntryPoint&) = delete;
    ~EntryPoint();

    // Only valid in a catch block.
    miopenStatus_t reportCurrentException() const noexcept;

  private:
    bool outermost_;
};

// return guarded(__func__, [&] { ... });
template <class Body>
miopenStatus_t guarded(const char* name, Body body) noexcept {
    const EntryPoint entry(name);
    try {
        body();
        return miopenStatusSuccess;
    } catch (...) {
        return entry.reportCurrentException();
    }
}

template <class Descriptor>
miopenStatus_t createDescriptor(const char* name, Descriptor** descriptor) noexcept {
    return guarded(name, [&] {
        notNull(descriptor, "the address for the descriptor");
        *descriptor = new Descriptor();
    });
}

template <class Descriptor>
miopenStatus_t destroyDescriptor(const char* name, Descriptor* descriptor) noexcept {
    return guarded(name, [&] { delete descriptor; });
}

// A MIOpen descriptor that lives as long as this object.
template <class Descriptor, miopenStatus_t (*create)(Descriptor*), miopenStatus_t (*destroy)(Descriptor)>
class Owned {
  public:
    Owned() { check(create(&descriptor_)); }
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;
    ~Owned() { destroy(descriptor_); }
    operator Descriptor() const { return descriptor_; }

  private:
    Descriptor descriptor_ = nullptr;
};

using OwnedTensorDescriptor =
    Owned<miopenTensorDescriptor_t, miopenCreateTensorDescriptor, miopenDestroyTensorDescriptor>;

}  // namespace hipify_dnn
