#include <cstring>

#include "descriptor.h"

namespace hipify_dnn::graph {

int64_t wordOf(double real) {
    int64_t word;
    std::memcpy(&word, &real, sizeof word);
    return word;
}

double realOf(int64_t word) {
    double real;
    std::memcpy(&real, &word, sizeof real);
    return real;
}

const Value* Descriptor::find(Name name) const {
    for (const Value& value : values) {
        if (value.attribute->name == name) return &value;
    }
    return nullptr;
}

const std::vector<int64_t>& Descriptor::words(Name name) const {
    static const std::vector<int64_t> none;
    const Value* value = find(name);
    return value ? value->words : none;
}

const std::vector<Child>& Descriptor::children(Name name) const {
    static const std::vector<Child> none;
    const Value* value = find(name);
    return value ? value->children : none;
}

const Descriptor* Descriptor::child(Name name) const {
    const std::vector<Child>& given = children(name);
    return given.empty() ? nullptr : given[0].get();
}

int64_t Descriptor::whole(Name name) const {
    const std::vector<int64_t>& given = words(name);
    return given.empty() ? int64_t(attributeOf(*kind, name).fallback) : given[0];
}

double Descriptor::real(Name name) const {
    const std::vector<int64_t>& given = words(name);
    return given.empty() ? attributeOf(*kind, name).fallback : realOf(given[0]);
}

const Descriptor& Descriptor::finalizedChild(Name name) const {
    const Descriptor* found = child(name);
    if (!found) badAttribute(name, "is not set");
    if (!found->isFinalized) badAttribute(name, "was not finalized before it was set");
    return *found;
}

void Descriptor::badAttribute(Name name, const char* fault) const {
    badParam(std::string(attributeOf(*kind, name).spelling) + " " + fault);
}

void Descriptor::store(Value value) {
    const Attribute& attribute = *value.attribute;
    const size_t count = countOf(value);
    if (attribute.count == Count::One && count != 1) badAttribute(attribute.name, "takes one element");
    if (attribute.count == Count::Several && count == 0) badAttribute(attribute.name, "needs an element");
    for (const Child& given : value.children) {
        const bool isOperation = given->kind->role != Role::Other;
        if (attribute.child == kAnyOperation ? !isOperation : given->kind->type != attribute.child) {
            badAttribute(attribute.name, "takes another type of descriptor");
        }
        if (isOperation && !given->isFinalized) badAttribute(attribute.name, "takes finalized operations");
    }
    for (Value& earlier : values) {
        if (earlier.attribute != &attribute) continue;
        // As in cuDNN, a graph gathers its operations over several calls.
        if (attribute.name == HIPIFY_DNN_ATTR_OPERATIONGRAPH_OPS) {
            value.children.insert(value.children.begin(), earlier.children.begin(), earlier.children.end());
        }
        earlier = std::move(value);
        return;
    }
    values.push_back(std::move(value));
}

void Descriptor::store(Name name, std::vector<int64_t> newWords, std::vector<Child> newChildren) {
    store({&attributeOf(*kind, name), std::move(newWords), std::move(newChildren)});
}

}  // namespace hipify_dnn::graph
