/* Stands for nvToolsExt.h. Programs link no library for NVTX 3, so ROCTX is looked for as they run, and
 * without it the calls do nothing. Valid in C99 and C++11. Header only; part of hipify-dnn, MIT licence. */
#ifndef HIPIFY_DNN_ROCTX_H
#define HIPIFY_DNN_ROCTX_H

#include <dlfcn.h>
#include <stddef.h>
#include <stdint.h>

/* ROCprofiler-SDK's ROCTX succeeds ROCTracer's, and has the same calls. */
#if __has_include(<rocprofiler-sdk-roctx/roctx.h>)
#include <rocprofiler-sdk-roctx/roctx.h>
#elif __has_include(<roctracer/roctx.h>)
#include <roctracer/roctx.h>
#else
typedef uint64_t roctx_range_id_t;
#endif

static inline void* hipifyDnnFindInRoctx(const char* name) {
    /* First in what the program or a profiler has loaded. */
    const char* const files[] = {NULL, "librocprofiler-sdk-roctx.so", "libroctx64.so"};
    size_t i;
    for (i = 0; i < sizeof files / sizeof *files; ++i) {
        void* const library = dlopen(files[i], RTLD_LAZY);
        void* const function = library ? dlsym(library, name) : NULL;
        if (function) return function;
    }
    (void)dlerror();
    return NULL;
}

/* Defines `function` on first use. An address of 1 means that there is none. */
#define HIPIFY_DNN_FROM_ROCTX(Result, name, parameters)           \
    static uintptr_t kept;                                        \
    uintptr_t address = __atomic_load_n(&kept, __ATOMIC_ACQUIRE); \
    Result(*function) parameters;                                 \
    if (!address) {                                               \
        address = (uintptr_t)hipifyDnnFindInRoctx(name);          \
        if (!address) address = 1;                                \
        __atomic_store_n(&kept, address, __ATOMIC_RELEASE);       \
    }                                                             \
    function = (Result(*) parameters)(address == 1 ? 0 : address)

static inline void hipifyDnnMark(const char* message) {
    HIPIFY_DNN_FROM_ROCTX(void, "roctxMarkA", (const char*));
    if (function) function(message);
}

static inline int hipifyDnnRangePush(const char* message) {
    HIPIFY_DNN_FROM_ROCTX(int, "roctxRangePushA", (const char*));
    return function ? function(message) : 0;
}

static inline int hipifyDnnRangePop(void) {
    HIPIFY_DNN_FROM_ROCTX(int, "roctxRangePop", (void));
    return function ? function() : 0;
}

static inline roctx_range_id_t hipifyDnnRangeStart(const char* message) {
    HIPIFY_DNN_FROM_ROCTX(roctx_range_id_t, "roctxRangeStartA", (const char*));
    return function ? function(message) : 0;
}

static inline void hipifyDnnRangeStop(roctx_range_id_t range) {
    HIPIFY_DNN_FROM_ROCTX(void, "roctxRangeStop", (roctx_range_id_t));
    if (function) function(range);
}

#undef HIPIFY_DNN_FROM_ROCTX
#define roctxMarkA hipifyDnnMark
#define roctxRangePushA hipifyDnnRangePush
#define roctxRangePop hipifyDnnRangePop
#define roctxRangeStartA hipifyDnnRangeStart
#define roctxRangeStop hipifyDnnRangeStop

/* ROCTX has no colours, categories, payloads or domains. Of an event it gets only the message. */
typedef enum { HIPIFY_DNN_NVTX_COLOR_UNKNOWN, HIPIFY_DNN_NVTX_COLOR_ARGB } hipifyDnnNvtxColorType_t;

typedef enum {
    HIPIFY_DNN_NVTX_MESSAGE_UNKNOWN,
    HIPIFY_DNN_NVTX_MESSAGE_TYPE_ASCII,
    HIPIFY_DNN_NVTX_MESSAGE_TYPE_UNICODE,
    HIPIFY_DNN_NVTX_MESSAGE_TYPE_REGISTERED
} hipifyDnnNvtxMessageType_t;

typedef struct hipifyDnnNvtxDomain* hipifyDnnNvtxDomainHandle_t;
typedef struct hipifyDnnNvtxString* hipifyDnnNvtxStringHandle_t;

typedef struct {
    uint16_t version, size;
    uint32_t category;
    int32_t colorType;
    uint32_t color;
    int32_t payloadType, reserved0;
    union {
        uint64_t ullValue;
        int64_t llValue;
        double dValue;
        uint32_t uiValue;
        int32_t iValue;
        float fValue;
    } payload;
    int32_t messageType;
    union {
        const char* ascii;
        const wchar_t* unicode;
        hipifyDnnNvtxStringHandle_t registered;
    } message;
} hipifyDnnNvtxEventAttributes_t;

#define HIPIFY_DNN_NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(hipifyDnnNvtxEventAttributes_t))

static inline const char* hipifyDnnNvtxMessage(const hipifyDnnNvtxEventAttributes_t* event) {
    return event->messageType == HIPIFY_DNN_NVTX_MESSAGE_TYPE_ASCII ? event->message.ascii : "";
}

#endif
