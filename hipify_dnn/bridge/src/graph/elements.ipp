#include <cstring>

#include "elements.h"

namespace hipify_dnn::graph {
namespace {

// The program's array may have any alignment.
template <class Element>
Element elementAt(const void* array, size_t index) {
    Element element;
    std::memcpy(&element, static_cast<const char*>(array) + index * sizeof element, sizeof element);
    return element;
}

template <class Element>
void setElement(void* array, size_t index, Element element) {
    std::memcpy(static_cast<char*>(array) + index * sizeof element, &element, sizeof element);
}

static_assert(sizeof(void*) == sizeof(int64_t), "a pointer is kept as a word");

// INT32 and the enums take 4 bytes.
size_t bytesOfWhole(hipifyDnnBackendAttributeType_t type) {
    if (type == HIPIFY_DNN_TYPE_BOOLEAN || type == HIPIFY_DNN_TYPE_CHAR) return 1;
    const bool isPointer = type == HIPIFY_DNN_TYPE_VOID_PTR || type == HIPIFY_DNN_TYPE_HANDLE;
    return isPointer || type == HIPIFY_DNN_TYPE_INT64 || type == HIPIFY_DNN_TYPE_FRACTION ? 8 : 4;
}

int64_t wholeAt(hipifyDnnBackendAttributeType_t type, const void* array, size_t index) {
    const size_t bytes = bytesOfWhole(type);
    if (bytes == 1) return elementAt<uint8_t>(array, index);
    return bytes == 4 ? elementAt<int32_t>(array, index) : elementAt<int64_t>(array, index);
}

void setWhole(hipifyDnnBackendAttributeType_t type, void* array, size_t index, int64_t whole) {
    const size_t bytes = bytesOfWhole(type);
    if (bytes == 1)
        return setElement(array, index, uint8_t(type == HIPIFY_DNN_TYPE_BOOLEAN ? !!whole : whole));
    return bytes == 4 ? setElement(array, index, int32_t(whole)) : setElement(array, index, whole);
}

double realAt(hipifyDnnBackendAttributeType_t type, const void* array, size_t index) {
    if (type == HIPIFY_DNN_TYPE_DOUBLE) return elementAt<double>(array, index);
    if (type == HIPIFY_DNN_TYPE_FLOAT) return elementAt<float>(array, index);
    return double(wholeAt(type, array, index));
}

void setReal(hipifyDnnBackendAttributeType_t type, void* array, size_t index, double real) {
    if (type == HIPIFY_DNN_TYPE_DOUBLE) return setElement(array, index, real);
    if (type == HIPIFY_DNN_TYPE_FLOAT) return setElement(array, index, float(real));
    require(real > -0x1p63 && real < 0x1p63, "the value does not fit an integer");
    setWhole(type, array, index, int64_t(real));
}

Descriptor& descriptorAt(const void* array, size_t index) {
    return *notNull(elementAt<Descriptor*>(array, index), "a descriptor in the array");
}

void fill(Descriptor& target, const Descriptor& source) {
    require(target.kind == source.kind, "a descriptor in the array has another type than the attribute's");
    target = source;
    target.isCopy = true;
}

}  // namespace

Value readElements(const Attribute& attribute, hipifyDnnBackendAttributeType_t type, size_t count,
                   const void* array) {
    Value value{&attribute, {}, {}};
    for (size_t i = 0; i < count; ++i) {
        if (type == HIPIFY_DNN_TYPE_BACKEND_DESCRIPTOR) {
            value.children.push_back(std::make_shared<Descriptor>(descriptorAt(array, i)));
        } else if (wordsPerElement(attribute) == 2) {
            const bool isWhole = type != HIPIFY_DNN_TYPE_FRACTION;
            value.words.push_back(wholeAt(type, array, isWhole ? i : 2 * i));
            value.words.push_back(isWhole ? 1 : wholeAt(type, array, 2 * i + 1));
        } else {
            value.words.push_back(holdsReals(attribute) ? wordOf(realAt(type, array, i))
                                                        : wholeAt(type, array, i));
        }
    }
    return value;
}

void writeElements(const Value& value, hipifyDnnBackendAttributeType_t type, size_t count, void* array) {
    for (size_t i = 0; i < count; ++i) {
        require((type == HIPIFY_DNN_TYPE_BACKEND_DESCRIPTOR) == value.words.empty(),
                "the attribute was set with another type");
        if (type == HIPIFY_DNN_TYPE_BACKEND_DESCRIPTOR) {
            fill(descriptorAt(array, i), *value.children[i]);
        } else if (type == HIPIFY_DNN_TYPE_FRACTION) {
            setElement(array, i, hipifyDnnFraction_t{value.words[2 * i], value.words[2 * i + 1]});
        } else if (wordsPerElement(*value.attribute) == 2) {
            require(value.words[2 * i + 1] == 1, "the value is a fraction");
            setElement(array, i, value.words[2 * i]);
        } else if (holdsReals(*value.attribute)) {
            setReal(type, array, i, realOf(value.words[i]));
        } else {
            setWhole(type, array, i, value.words[i]);
        }
    }
}

}  // namespace hipify_dnn::graph
