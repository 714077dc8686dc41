// With a default stream for each thread, HIP's header renames these calls. Here all work is done at once, so
// they are the usual ones.
#define PER_THREAD(name) \
    asm(".text\n.globl " #name "_spt\n.type " #name "_spt, @function\n" #name "_spt: jmp " #name "@PLT")

PER_THREAD(hipEventRecord);
PER_THREAD(hipLaunchHostFunc);
PER_THREAD(hipMemcpy);
PER_THREAD(hipMemcpy2D);
PER_THREAD(hipMemcpy2DAsync);
PER_THREAD(hipMemcpyAsync);
PER_THREAD(hipMemcpyFromSymbol);
PER_THREAD(hipMemcpyToSymbol);
PER_THREAD(hipMemcpyToSymbolAsync);
PER_THREAD(hipMemset);
PER_THREAD(hipMemset2D);
PER_THREAD(hipMemset2DAsync);
PER_THREAD(hipMemsetAsync);
PER_THREAD(hipStreamAddCallback);
PER_THREAD(hipStreamBeginCapture);
PER_THREAD(hipStreamEndCapture);
PER_THREAD(hipStreamGetCaptureInfo_v2);
PER_THREAD(hipStreamIsCapturing);
PER_THREAD(hipStreamQuery);
PER_THREAD(hipStreamSynchronize);
PER_THREAD(hipStreamWaitEvent);
