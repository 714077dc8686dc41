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
  ncclCommInitRankScalable:
    hip: ncclCommInitRankScalable
    warning: ROCm 7.2 has this, and 6.4 does not.
  ncclCommRegister:
    hip: ncclCommRegister
    warning: It needs an RCCL later than 2.13.
  ncclCommShrink:
    hip: ncclCommShrink
    warning: ROCm 7.2 has this, and 6.4 does not.
  ncclCommSplit:
    hip: ncclCommSplit
    warning: It needs an RCCL later than 2.13.
  ncclCommWindowDeregister:
    hip: ncclCommWindowDeregister
    warning: ROCm 7.2 has this, and 6.4 does not.
  ncclCommWindowRegister:
    hip: ncclCommWindowRegister
    warning: ROCm 7.2 has this, and 6.4 does not.
  ncclGroupSimulateEnd:
    hip: ncclGroupSimulateEnd
    warning: ROCm 7.2 has this, and 6.4 does not.
  ncclMemAlloc:
    hip: ncclMemAlloc
    warning: It needs an RCCL later than 2.13.
  ncclMemFree:
    hip: ncclMemFree
    warning: It needs an RCCL later than 2.13.

types:
  ncclConfig_t:
    hip: ncclConfig_t
    lacks: [graphStreamOrdering, graphUsageMode, hostCftMode, launchOrderImplicit, maxP2pPeers,
      nChannelsPerNetPeer, numRmaCtx, numRmaSig, nvlinkCentricSched, nvlsHostMode, rmaEagerInit]
    warning: It needs an RCCL later than 2.13.
  ncclSimInfo_t:
    hip: ncclSimInfo_t
    warning: ROCm 7.2 has this, and 6.4 does not.
  ncclSimInfo_v22200:
    hip: ncclSimInfo_v22200
    warning: ROCm 7.2 has this, and 6.4 does not.
  ncclWindow_t:
    hip: ncclWindow_t
    warning: ROCm 7.2 has this, and 6.4 does not.

constants:
  NCCL_COMM_NULL:
    hip: NCCL_COMM_NULL
    warning: ROCm 7.2 has this, and 6.4 does not.
  NCCL_CONFIG_INITIALIZER:
    hip: NCCL_CONFIG_INITIALIZER
    warning: It needs an RCCL later than 2.13.
  NCCL_CONFIG_UNDEF_INT:
    hip: NCCL_CONFIG_UNDEF_INT
    warning: It needs an RCCL later than 2.13.
  NCCL_CONFIG_UNDEF_PTR:
    hip: NCCL_CONFIG_UNDEF_PTR
    warning: It needs an RCCL later than 2.13.
  NCCL_CTA_POLICY_DEFAULT:
    hip: NCCL_CTA_POLICY_DEFAULT
    warning: ROCm 7.2 has this, and 6.4 does not.
  NCCL_CTA_POLICY_EFFICIENCY:
    hip: NCCL_CTA_POLICY_EFFICIENCY
    warning: ROCm 7.2 has this, and 6.4 does not.
  NCCL_SHRINK_ABORT:
    hip: NCCL_SHRINK_ABORT
    warning: ROCm 7.2 has this, and 6.4 does not.
  NCCL_SHRINK_DEFAULT:
    hip: NCCL_SHRINK_DEFAULT
    warning: ROCm 7.2 has this, and 6.4 does not.
  NCCL_SIM_INFO_INITIALIZER:
    hip: NCCL_SIM_INFO_INITIALIZER
    warning: ROCm 7.2 has this, and 6.4 does not.
  NCCL_SPLIT_NOCOLOR:
    hip: NCCL_SPLIT_NOCOLOR
    warning: It needs an RCCL later than 2.13.
  NCCL_UNDEF_FLOAT:
    hip: NCCL_UNDEF_FLOAT
    warning: ROCm 7.2 has this, and 6.4 does not.
  NCCL_WIN_COLL_SYMMETRIC:
    hip: NCCL_WIN_COLL_SYMMETRIC
    warning: ROCm 7.2 has this, and 6.4 does not.
  NCCL_WIN_DEFAULT:
    hip: NCCL_WIN_DEFAULT
    warning: ROCm 7.2 has this, and 6.4 does not.
  ncclFloat8e4m3:
    hip: ncclFloat8e4m3
    warning: ROCm 7.2 has this, and 6.4 does not.
  ncclFloat8e5m2:
    hip: ncclFloat8e5m2
    warning: ROCm 7.2 has this, and 6.4 does not.
  ncclInProgress:
    hip: ncclInProgress
    warning: It needs an RCCL later than 2.13.
  ncclResetDebugInit:
    hip: ncclResetDebugInit
    warning: ROCm 7.2 has this, and 6.4 does not.

unsupported_groups:
  - unsupported: ROCm 7.2's RCCL lacks this recent addition to NCCL.
    instead: If your RCCL has it, map the name to itself in a table of your own.
    functions: [ncclAllGatherConfig, ncclAllReduceConfig, ncclAlltoAllConfig, ncclBroadcastConfig,
      ncclCommGetUniqueId, ncclCommGrow, ncclCommMemStats, ncclCommResume, ncclCommRevoke, ncclCommSuspend,
      ncclGatherConfig, ncclParamBind, ncclParamDumpAll, ncclParamGet, ncclParamGetAllParameterKeys,
      ncclParamGetI16, ncclParamGetI32, ncclParamGetI64, ncclParamGetI8, ncclParamGetParameter,
      ncclParamGetStr, ncclParamGetU16, ncclParamGetU32, ncclParamGetU64, ncclParamGetU8, ncclPutSignal,
      ncclReduceConfig, ncclReduceScatterConfig, ncclScatterConfig, ncclSetEncryption, ncclSignal,
      ncclWaitSignal, ncclWinGetUserPtr]
    types: [ncclCollConfig_t, ncclCollConfig_v23200, ncclCommMemStat_t, ncclConfigExt, ncclConfigExt_t,
      ncclConfig_v23100, ncclEncryptionConfig_t, ncclEncryptionConfig_v23200, ncclEncryptionMode_t,
      ncclHostCftMode_t, ncclNvlsHostMode_t, ncclParamHandle, ncclParamHandle_t, ncclWaitSignalDesc_t,
      ncclWindow_vidmem]
    constants: [NCCL_API_MAGIC, NCCL_COLLCONFIG_INITIALIZER, NCCL_CTA_POLICY_ZERO,
      NCCL_ENCRYPTION_CONFIG_INITIALIZER, NCCL_ENCRYPTION_MODE_NONE, NCCL_ENCRYPTION_MODE_PSK,
      NCCL_REVOKE_DEFAULT, NCCL_SUSPEND_MEM, NCCL_WIN_CFT_COUNTED, NCCL_WIN_GIN_ONLY,
      NCCL_WIN_REQUIRED_ALIGNMENT, NCCL_WIN_STRICT_ORDERING, ncclHostCftDefault, ncclHostCftDisable,
      ncclHostCftEnable, ncclHostCftFallback, ncclNvlsHostModeDefault, ncclNvlsHostModeDisable,
      ncclNvlsHostModeDisableSymmetricMultimem, ncclNvlsHostModeDisableTransport, ncclNvlsHostModeEnable,
      ncclStatGpuMemPersist, ncclStatGpuMemSuspend, ncclStatGpuMemSuspended, ncclStatGpuMemTotal, ncclTimeout]
