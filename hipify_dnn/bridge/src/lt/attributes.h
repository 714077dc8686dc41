// A descriptor keeps each attribute in the word of that number. A table gives their sizes and defaults.
#pragma once

#include <cstring>

#include "handle.h"

namespace hipify_dnn::lt {

struct Attribute {
    int number;
    size_t bytes;
    uint64_t initial = 0;
};

using Attributes = std::initializer_list<Attribute>;

template <class Value, class Descriptor>
Value valueOf(const Descriptor& desc, int number) {
    Value value;
    std::memcpy(&value, &desc.data[number], sizeof value);
    return value;
}

inline const Attribute& findAttribute(Attributes all, int number) {
    for (const Attribute& attribute : all) {
        if (attribute.number == number) return attribute;
    }
    badParam("the descriptor has no attribute " + std::to_string(number));
}

inline void requireSize(const Attribute& attribute, size_t bytes) {
    if (bytes == attribute.bytes) return;
    badParam("attribute " + std::to_string(attribute.number) + " has " + std::to_string(attribute.bytes) +
             " bytes, not " + std::to_string(bytes));
}

// With no bytes, the caller asks only for the size.
inline void copyOut(const Attribute& attribute, uint64_t word, void* value, size_t bytes, size_t* written) {
    if (bytes == 0) {
        notNull(written, "the address for the size");
    } else {
        requireSize(attribute, bytes);
        std::memcpy(notNull(value, "the buffer"), &word, bytes);
    }
    setIfAsked(written, attribute.bytes);
}

template <class Descriptor>
hipblasStatus_t setAttribute(const char* name, Attributes all, Descriptor* desc, int number,
                             const void* value, size_t bytes) noexcept {
    return guardedBlas(name, [&] {
        requireSize(findAttribute(all, number), bytes);
        std::memcpy(&notNull(desc, "the descriptor")->data[number], notNull(value, "the value"), bytes);
    });
}

template <class Descriptor>
hipblasStatus_t getAttribute(const char* name, Attributes all, const Descriptor* desc, int number,
                             void* value, size_t bytes, size_t* written) noexcept {
    return guardedBlas(name, [&] {
        const Attribute& attribute = findAttribute(all, number);
        copyOut(attribute, notNull(desc, "the descriptor")->data[number], value, bytes, written);
    });
}

}  // namespace hipify_dnn::lt
