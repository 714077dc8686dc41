/* Gives a handle that is a void* on ROCm a type of its own, as it has in CUDA, so that overloads and
 * specialisations stay apart. The libraries have C linkage, so their symbols are the same.
 * Header only; part of hipify-dnn, MIT licence. */
#ifndef HIPIFY_DNN_HANDLES_H
#define HIPIFY_DNN_HANDLES_H

#define HIPIFY_DNN_PRAGMA(text) _Pragma(#text)

#define HIPIFY_DNN_HANDLE(name, pointee) \
    typedef struct pointee* name;        \
    HIPIFY_DNN_PRAGMA(push_macro(#name))

/* A handle is defined as this before the library's header. The first mention there is the typedef, which gets
 * another name and ends the macro. So the library's functions are declared with our type. */
#define HIPIFY_DNN_PASS_OVER(name) HIPIFY_DNN_PRAGMA(pop_macro(#name)) hipify_dnn_original_##name

#endif
