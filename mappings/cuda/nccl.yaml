# RCCL keeps NCCL's names, so the table lists only the header and the names that RCCL 2.13 lacks.
version: 1
title: NCCL

headers:
  nccl.h: rccl/rccl.h

functions:
  ncclAlltoAll: ncclAllToAll
  ncclCommDeregister:
    hip: ncclCommDeregister
    warning: It needs an RCCL later than 2.13.
  ncclCommFinalize:
    hip: ncclCommFinalize
    warning: It needs an RCCL later than 2.13.
  ncclCommInitRankConfig:
    hip: ncclCommInitRankConfig
    warning: It needs an RCCL later than 2.13.
  ncclCommRegister:
    hip: ncclCommRegister
    warning: It needs an RCCL later than 2.13.
  ncclCommSplit:
    hip: ncclCommSplit
    warning: It needs an RCCL later than 2.13.
  ncclMemAlloc:
    hip: ncclMemAlloc
    warning: It needs an RCCL later than 2.13.
  ncclMemFree:
    hip: ncclMemFree
    warning: It needs an RCCL later than 2.13.

types:
  ncclConfig_t:
    hip: ncclConfig_t
    warning: It needs an RCCL later than 2.13.

constants:
  NCCL_CONFIG_INITIALIZER:
    hip: NCCL_CONFIG_INITIALIZER
    warning: It needs an RCCL later than 2.13.
  NCCL_CONFIG_UNDEF_INT:
    hip: NCCL_CONFIG_UNDEF_INT
    warning: It needs an RCCL later than 2.13.
  NCCL_CONFIG_UNDEF_PTR:
    hip: NCCL_CONFIG_UNDEF_PTR
    warning: It needs an RCCL later than 2.13.
  NCCL_SPLIT_NOCOLOR:
    hip: NCCL_SPLIT_NOCOLOR
    warning: It needs an RCCL later than 2.13.
  ncclInProgress:
    hip: ncclInProgress
    warning: It needs an RCCL later than 2.13.

unsupported_groups:
  - unsupported: RCCL 2.13 lacks this recent addition to NCCL.
    instead: If your RCCL has it, map the name to itself in a table of your own.
    functions: [ncclAllGatherConfig, ncclAllReduceConfig, ncclAlltoAllConfig, ncclBroadcastConfig,
      ncclCommGetUniqueId, ncclCommGrow, ncclCommInitRankScalable, ncclCommMemStats, ncclCommResume,
      ncclCommRevoke, ncclCommShrink, ncclCommSuspend, ncclCommWindowDeregister, ncclCommWindowRegister,
      ncclGatherConfig, ncclGroupSimulateEnd, ncclParamBind, ncclParamDumpAll, ncclParamGet,
      ncclParamGetAllParameterKeys, ncclParamGetI16, ncclParamGetI32, ncclParamGetI64, ncclParamGetI8,
      ncclParamGetParameter, ncclParamGetStr, ncclParamGetU16, ncclParamGetU32, ncclParamGetU64,
      ncclParamGetU8, ncclPutSignal, ncclReduceConfig, ncclReduceScatterConfig, ncclScatterConfig,
      ncclSetEncryption, ncclSignal, ncclWaitSignal, ncclWinGetUserPtr]
    types: [ncclCollConfig_t, ncclCollConfig_v23200, ncclCommMemStat_t, ncclConfigExt, ncclConfigExt_t,
      ncclConfig_v23100, ncclEncryptionConfig_t, ncclEncryptionConfig_v23200, ncclEncryptionMode_t,
      ncclHostCftMode_t, ncclNvlsHostMode_t, ncclParamHandle, ncclParamHandle_t, ncclSimInfo_t,
      ncclSimInfo_v22200, ncclWaitSignalDesc_t, ncclWindow_t, ncclWindow_vidmem]
    constants: [NCCL_API_MAGIC, NCCL_COLLCONFIG_INITIALIZER, NCCL_COMM_NULL, NCCL_CTA_POLICY_DEFAULT,
      NCCL_CTA_POLICY_EFFICIENCY, NCCL_CTA_POLICY_ZERO, NCCL_ENCRYPTION_CONFIG_INITIALIZER,
      NCCL_ENCRYPTION_MODE_NONE, NCCL_ENCRYPTION_MODE_PSK, NCCL_REVOKE_DEFAULT, NCCL_SHRINK_ABORT,
      NCCL_SHRINK_DEFAULT, NCCL_SIM_INFO_INITIALIZER, NCCL_SUSPEND_MEM, NCCL_UNDEF_FLOAT,
      NCCL_WIN_CFT_COUNTED, NCCL_WIN_COLL_SYMMETRIC, NCCL_WIN_DEFAULT, NCCL_WIN_GIN_ONLY,
      NCCL_WIN_REQUIRED_ALIGNMENT, NCCL_WIN_STRICT_ORDERING, ncclFloat8e4m3, ncclFloat8e5m2,
      ncclHostCftDefault, ncclHostCftDisable, ncclHostCftEnable, ncclHostCftFallback, ncclNvlsHostModeDefault,
      ncclNvlsHostModeDisable, ncclNvlsHostModeDisableSymmetricMultimem, ncclNvlsHostModeDisableTransport,
      ncclNvlsHostModeEnable, ncclResetDebugInit, ncclStatGpuMemPersist, ncclStatGpuMemSuspend,
      ncclStatGpuMemSuspended, ncclStatGpuMemTotal, ncclTimeout]
