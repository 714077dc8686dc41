#include <mutex>

#include "runtime.h"

// Defined only in a program that was built with the thread sanitizer.
extern "C" {
using Annotation = void(const char* file, int line);
__attribute__((weak)) Annotation AnnotateIgnoreSyncBegin, AnnotateIgnoreSyncEnd, AnnotateIgnoreWritesBegin,
    AnnotateIgnoreWritesEnd;
}

namespace cpu_device {
namespace {
std::recursive_mutex turn;

void annotate(Annotation* annotation) {
    if (annotation) annotation(__FILE__, __LINE__);
}
}  // namespace

DeviceLock::DeviceLock() {
    annotate(AnnotateIgnoreSyncBegin);
    annotate(AnnotateIgnoreWritesBegin);  // Covers reads too.
    turn.lock();
}

DeviceLock::~DeviceLock() {
    turn.unlock();
    annotate(AnnotateIgnoreWritesEnd);
    annotate(AnnotateIgnoreSyncEnd);
}

}  // namespace cpu_device
