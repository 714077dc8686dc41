/* Stands for nvToolsExt.h. ROCprofiler-SDK's ROCTX succeeds ROCTracer's, and has the same calls.
 * Header only; part of hipify-dnn, MIT licence. */
#if __has_include(<rocprofiler-sdk-roctx/roctx.h>)
#include <rocprofiler-sdk-roctx/roctx.h>
#else
#include <roctracer/roctx.h>
#endif
