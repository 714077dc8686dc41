/* What a test program can ask of the CPU device. Valid in C and C++. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/* Totals over all threads since the program started or the last reset, MIOpen's own calls included. */
typedef struct {
    long launches;         /* Kernels and matrix products. */
    long allocations;      /* Of device memory, refused ones too. */
    long frees;            /* Of device memory. */
    long copies;           /* hipMemcpy and its kin. */
    long fills;            /* hipMemset and its kin. */
    long synchronisations; /* Explicit waits, and copies that block. */
    long nullStreamWork;   /* Launches, copies and fills that were given no stream of their own. */
} CpuDeviceCounts;

CpuDeviceCounts cpuDeviceCounts(void);
void cpuDeviceResetCounts(void);

/* Makes the nth device allocation from now fail, once; 1 is the next and 0 is none.
   The environment variable CPU_DEVICE_FAIL_ALLOCATION does the same from the program's start. */
void cpuDeviceFailAllocation(long nth);

#ifdef __cplusplus
}
#endif
