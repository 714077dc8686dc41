// What the stand-ins are written with.
#pragma once

#define HIPIFY_DNN_HANDLE(tag, name) typedef struct tag* name
#define HIPIFY_DNN_STRUCT(name, ...) \
    typedef struct name {            \
        __VA_ARGS__                  \
    } name

// Parameters that take any arguments.
#if defined(__cplusplus) || __STDC_VERSION__ > 201710L
#define HIPIFY_DNN_ANY ...
#else
#define HIPIFY_DNN_ANY
#endif
