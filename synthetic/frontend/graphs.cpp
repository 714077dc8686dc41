// Every operation through NVIDIA's cudnn_frontend. It is one program, since the frontend is slow to compile.
// An argument names the one part to run.
#include "arithmetic.h"
#include "attention_dropout.h"
#include "builders.h"
#include "convolution.h"
#include "norms.h"

int main(int count, char** arguments) {
    const std::pair<std::string, void (*)(cudnnHandle_t)> parts[] = {
        {"convolution", convolutions}, {"pooling", pooling},
        {"pointwise", pointwise},      {"matmul", matmul},
        {"reduction", reductions},     {"norms", norms},
        {"builders", builders},        {"attention", attention},
        {"dropout", attentionDropout}};
    const Handle handle;
    for (const auto& [title, run] : parts) {
        try {
            if (count < 2 || title == arguments[1]) run(handle);
        } catch (const std::exception& error) {
            std::printf("FAILED: %s: %s\n", title.c_str(), error.what());
        }
    }
}
