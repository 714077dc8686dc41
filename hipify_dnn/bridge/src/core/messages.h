// Where the bridge's messages go: standard error, the last-error string and the user's callback.
#pragma once

namespace hipify_dnn {

// To standard error, unless it has been printed before.
void printOnce(const char* line) noexcept;

void reportEntry(const char* function) noexcept;
void reportSlowPath(const char* function, const char* reason) noexcept;
void reportFailure(const char* function, const char* reason) noexcept;

}  // namespace hipify_dnn
