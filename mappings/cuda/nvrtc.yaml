version: 1
title: NVRTC

headers:
  nvrtc.h: hip/hiprtc.h

functions:
  nvrtcAddNameExpression: hiprtcAddNameExpression
  nvrtcCompileProgram:
    params: [prog, numOptions, options]
    hip: hiprtcCompileProgram(prog, numOptions, (const char**)options)
  nvrtcCreateProgram:
    params: [program, source, name, count, headers, headerNames]
    hip: hiprtcCreateProgram(program, source, name, count, (const char**)headers, (const char**)headerNames)
    error: Source held in a string is not translated, and hipRTC takes clang's options. Port both by hand.
  nvrtcDestroyProgram: hiprtcDestroyProgram
  nvrtcGetCUBIN: hiprtcGetCode
  nvrtcGetCUBINSize: hiprtcGetCodeSize
  nvrtcGetErrorString: hiprtcGetErrorString
  nvrtcGetLoweredName: hiprtcGetLoweredName
  nvrtcGetProgramLog: hiprtcGetProgramLog
  nvrtcGetProgramLogSize: hiprtcGetProgramLogSize
  nvrtcGetPTX: hiprtcGetCode
  nvrtcGetPTXSize: hiprtcGetCodeSize
  nvrtcVersion: hiprtcVersion

types:
  nvrtcProgram: hiprtcProgram
  nvrtcResult: hiprtcResult

constants:
  NVRTC_ERROR_BUILTIN_OPERATION_FAILURE: HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE
  NVRTC_ERROR_CANCELLED: 116
  NVRTC_ERROR_COMPILATION: HIPRTC_ERROR_COMPILATION
  NVRTC_ERROR_INTERNAL_ERROR: HIPRTC_ERROR_INTERNAL_ERROR
  NVRTC_ERROR_INVALID_INPUT: HIPRTC_ERROR_INVALID_INPUT
  NVRTC_ERROR_INVALID_OPTION: HIPRTC_ERROR_INVALID_OPTION
  NVRTC_ERROR_INVALID_PROGRAM: HIPRTC_ERROR_INVALID_PROGRAM
  NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID: HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID
  NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION
  NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION
  NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED: 113
  NVRTC_ERROR_OUT_OF_MEMORY: HIPRTC_ERROR_OUT_OF_MEMORY
  NVRTC_ERROR_PCH_CREATE: 115
  NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED: 114
  NVRTC_ERROR_PROGRAM_CREATION_FAILURE: HIPRTC_ERROR_PROGRAM_CREATION_FAILURE
  NVRTC_ERROR_TIME_FILE_WRITE_FAILED: 112
  NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED: 117
  NVRTC_SUCCESS: HIPRTC_SUCCESS

unsupported_groups:
  - unsupported: hipRTC has nothing that corresponds to it.
    instead: Rewrite the code without it, or leave it out of the AMD build.
    functions: [nvrtcGetLTOIR, nvrtcGetLTOIRSize, nvrtcGetNumSupportedArchs, nvrtcGetOptiXIR,
      nvrtcGetOptiXIRSize, nvrtcGetPCHCreateStatus, nvrtcGetPCHHeapSize, nvrtcGetPCHHeapSizeRequired,
      nvrtcGetSupportedArchs, nvrtcGetTileIR, nvrtcGetTileIRSize, nvrtcSetFlowCallback, nvrtcSetPCHHeapSize]
