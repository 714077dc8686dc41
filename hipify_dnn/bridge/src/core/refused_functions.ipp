// The functions that cannot be ported. They exist so that code which only wraps or lists them still links.
#include "guard.h"

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunused-parameter"

#define HIPIFY_DNN_REFUSE(name, parameters, reason)                                     \
    miopenStatus_t name parameters {                                                    \
        return hipify_dnn::guarded(__func__, [] { hipify_dnn::notSupported(reason); }); \
    }

HIPIFY_DNN_REFUSED_FUNCTIONS(HIPIFY_DNN_REFUSE)

#undef HIPIFY_DNN_REFUSE
#pragma clang diagnostic pop
