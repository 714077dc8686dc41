#include "settings.h"

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <set>
#include <sstream>

#include "messages.h"

namespace hipify_dnn {
namespace {

constexpr const char* kFamilyWords[] = {"",        "convolution", "batch-norm", "pooling",
                                        "softmax", "activation",  "lrn"};

std::string wordForSolver(uint64_t number) { return "solver-" + std::to_string(number); }

bool isKnownWord(const std::string& word) {
    unsigned number = 0;
    if (std::sscanf(word.c_str(), "solver-%9u", &number) == 1) return word == wordForSolver(number);
    return std::count(std::begin(kFamilyWords), std::end(kFamilyWords), word);
}

std::set<std::string> wordsIn(std::string text) {
    for (char& letter : text) letter = letter == ',' ? ' ' : char(std::tolower(uint8_t(letter)));
    std::istringstream stream(text);
    std::set<std::string> words;
    for (std::string word; stream >> word;) {
        if (isKnownWord(word)) {
            words.insert(word);
        } else {
            printOnce(("HIPIFY_DNN_AVOID: \"" + word +
                       "\" is ignored: it is not convolution, batch-norm, pooling, softmax, activation, lrn "
                       "or solver-NUMBER")
                          .c_str());
        }
    }
    return words;
}

// Never destroyed, since static destructors may still call the bridge.
const std::set<std::string>& avoidedWords() {
    static const auto& words = *[] {
        const char* const text = std::getenv("HIPIFY_DNN_AVOID");
        return new std::set<std::string>(wordsIn(text ? text : ""));
    }();
    return words;
}

}  // namespace

bool isSwitchedOn(const char* variable) {
    const char* const value = std::getenv(variable);
    return value && *value && std::strcmp(value, "0") != 0;
}

bool isDeterminismForced() { return isSwitchedOn("HIPIFY_DNN_DETERMINISTIC"); }

bool isAvoided(Family family) {
    return !avoidedWords().empty() && avoidedWords().count(kFamilyWords[int(family)]);
}

bool isSolverAvoided(uint64_t number) { return avoidedWords().count(wordForSolver(number)); }

std::string settingThatAvoids(Family family, std::optional<uint64_t> solver) {
    std::string setting = "HIPIFY_DNN_AVOID=";
    for (const std::string& word : avoidedWords()) setting += word + ",";
    return setting + (solver ? wordForSolver(*solver) : kFamilyWords[int(family)]);
}

}  // namespace hipify_dnn
