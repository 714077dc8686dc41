/* What CUDA's compiler and headers accept, and HIP's do not. Header only; part of hipify-dnn, MIT licence. */
#ifndef HIPIFY_DNN_DIALECT_H
#define HIPIFY_DNN_DIALECT_H

/* nvcc warns of `int dims[] = {v.size()}`, `register` and `"%"PRId64`, where clang would stop. */
#ifdef __HIP__
#pragma clang diagnostic warning "-Wc++11-narrowing"
#pragma clang diagnostic warning "-Wregister"
#pragma clang diagnostic warning "-Wreserved-user-defined-literal"
#endif

/* HIP defines this for its own compiler only. The spelling is HIP's, so that both may define it. */
#ifndef __align__
#define __align__(x) __attribute__((aligned(x)))
#endif

#endif
