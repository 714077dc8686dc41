// A descriptor of the graph API: the attributes that it was given, and what finalizing made of them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "../core/guard.h"
#include "attributes.h"

namespace hipify_dnn::graph {

struct Descriptor;
struct Assembly;
class Plan;

// A copy from when it was attached, so the program may destroy its own.
using Child = std::shared_ptr<const Descriptor>;

struct Value {
    const Attribute* attribute;
    // One for each element, but two for a fraction. A real number is kept as the bits of a double.
    std::vector<int64_t> words;
    std::vector<Child> children;
};

struct Descriptor {
    using Name = hipifyDnnBackendAttributeName_t;

    explicit Descriptor(int64_t type) : kind(&kindOf(type)) {}

    // Null if it is not set.
    const Value* find(Name name) const;
    const Descriptor* child(Name name) const;

    // These give the table's default, or nothing, for an attribute that is not set.
    int64_t whole(Name name) const;
    double real(Name name) const;
    const std::vector<int64_t>& words(Name name) const;
    const std::vector<Child>& children(Name name) const;

    // For an enum whose members are numbered from 0 to `last`.
    template <class Enum>
    Enum member(Name name, Enum last) const {
        const int64_t number = whole(name);
        if (number < 0 || number > last) badAttribute(name, "is not one of cuDNN's values");
        return Enum(number);
    }

    const Descriptor& finalizedChild(Name name) const;
    [[noreturn]] void badAttribute(Name name, const char* fault) const;

    // Checks the count and the children's types.
    void store(Value value);
    void store(Name name, std::vector<int64_t> words, std::vector<Child> children = {});

    const DescriptorKind* kind;
    std::vector<Value> values;
    bool isFinalized = false;
    // A getter filled it. It is ready for use, but programs also set knobs on it and finalize it.
    bool isCopy = false;
    // Of an operation graph, and of an execution plan.
    std::shared_ptr<const Assembly> assembly;
    std::shared_ptr<const Plan> plan;
};

int64_t wordOf(double real);
double realOf(int64_t word);

inline bool holdsReals(const Attribute& attribute) {
    return attribute.takes(HIPIFY_DNN_TYPE_DOUBLE) || attribute.takes(HIPIFY_DNN_TYPE_FLOAT);
}

inline size_t wordsPerElement(const Attribute& attribute) {
    return attribute.takes(HIPIFY_DNN_TYPE_FRACTION) ? 2 : 1;
}

inline size_t countOf(const Value& value) {
    return value.children.size() + value.words.size() / wordsPerElement(*value.attribute);
}

}  // namespace hipify_dnn::graph
