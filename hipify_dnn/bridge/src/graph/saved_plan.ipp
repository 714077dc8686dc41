#include <cstdlib>
#include <cstring>

#include "finalize.h"
#include "saved_plan.h"

namespace hipify_dnn::graph {
namespace {

constexpr char kPlanKey[] = "\"hipifyDnnPlan1\"";

// From the configuration to a tensor.
constexpr int kDeepestNesting = 5;

bool isSaved(const Attribute& attribute) {
    return !attribute.isReadOnly && !attribute.takes(HIPIFY_DNN_TYPE_HANDLE) &&
           attribute.child != HIPIFY_DNN_BACKEND_DEVICEPROP_DESCRIPTOR;
}

void save(const Descriptor& descriptor, std::string& json) {
    json += '[' + std::to_string(descriptor.kind->type);
    for (const Value& value : descriptor.values) {
        if (!isSaved(*value.attribute)) continue;
        json += ",[" + std::to_string(value.attribute->name);
        for (const int64_t word : value.words) json += ',' + std::to_string(word);
        for (const Child& child : value.children) save(*child, json += ',');
        json += ']';
    }
    json += ']';
}

class PlanReader {
  public:
    explicit PlanReader(const std::string& json) : next_(json.c_str()) {}

    Child configuration() {
        requireSupported(skips("{") && skips(kPlanKey),
                         "the saved plan was not written by this bridge; build the plan again");
        expect(skips(":"));
        const Child found = descriptor(1);
        expect(skips("}"));
        return found;
    }

  private:
    static void expect(bool holds) { require(holds, "the saved plan is damaged"); }

    bool isAt(const char* text) {
        next_ += std::strspn(next_, " \t\r\n");
        return std::strncmp(next_, text, std::strlen(text)) == 0;
    }

    bool skips(const char* text) {
        if (!isAt(text)) return false;
        next_ += std::strlen(text);
        return true;
    }

    int64_t number() {
        char* end;
        const int64_t found = std::strtoll(next_, &end, 10);
        expect(end != next_);
        next_ = end;
        return found;
    }

    Value value(const DescriptorKind& owner, int depth) {
        expect(skips("["));
        const Attribute& attribute = attributeOf(owner, number());
        Value found{&attribute, {}, {}};
        while (skips(",")) {
            if (isAt("[")) {
                expect(attribute.takes(HIPIFY_DNN_TYPE_BACKEND_DESCRIPTOR));
                found.children.push_back(descriptor(depth + 1));
            } else {
                expect(attribute.types != typeSet(HIPIFY_DNN_TYPE_BACKEND_DESCRIPTOR));
                found.words.push_back(number());
            }
        }
        expect(skips("]") && isSaved(attribute) && found.words.size() % wordsPerElement(attribute) == 0);
        return found;
    }

    Child descriptor(int depth) {
        expect(depth <= kDeepestNesting && skips("["));
        const auto found = std::make_shared<Descriptor>(number());
        expect(found->kind->type != HIPIFY_DNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR);
        while (skips(",")) found->store(value(*found->kind, depth));
        expect(skips("]"));
        finalize(*found);
        return found;
    }

    const char* next_;
};

}  // namespace

std::string saveConfiguration(const Descriptor& configuration) {
    std::string json = std::string("{") + kPlanKey + ':';
    save(configuration, json);
    return json + '}';
}

Child loadConfiguration(const std::string& json) { return PlanReader(json).configuration(); }

}  // namespace hipify_dnn::graph
