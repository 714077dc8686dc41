version: 1
title: CUDA runtime

types:
  cudaStream_t: hipStream_t
  libraryPropertyType: hipLibraryPropertyType
