// RCCL keeps NCCL's names, so the tables lack the usual ones.
#include <cuda_fp16.h>

HIPIFY_DNN_HANDLE(ncclComm, ncclComm_t);
HIPIFY_DNN_STRUCT(ncclUniqueId, char internal[128];);
typedef enum { ncclSuccess, ncclUnhandledCudaError, ncclSystemError, ncclInternalError } ncclResult_t;
typedef enum { ncclSum, ncclProd, ncclMax, ncclMin, ncclAvg } ncclRedOp_t;
typedef enum {
    ncclInt8,
    ncclChar,
    ncclUint8,
    ncclInt32,
    ncclInt,
    ncclUint32,
    ncclInt64,
    ncclUint64,
    ncclFloat16,
    ncclHalf,
    ncclFloat32,
    ncclFloat,
    ncclFloat64,
    ncclDouble,
    ncclBfloat16
} ncclDataType_t;

typedef ncclResult_t HipifyDnnNcclCall(HIPIFY_DNN_ANY);
HipifyDnnNcclCall ncclGetVersion, ncclGetUniqueId, ncclCommInitRank, ncclCommInitAll, ncclCommDestroy,
    ncclCommAbort, ncclCommCount, ncclCommCuDevice, ncclCommUserRank, ncclCommGetAsyncError, ncclGroupStart,
    ncclGroupEnd, ncclReduce, ncclBcast, ncclBroadcast, ncclAllReduce, ncclReduceScatter, ncclAllGather,
    ncclSend, ncclRecv;
const char* ncclGetErrorString(ncclResult_t);
