version: 1
title: CUDA samples

# The samples' other headers have no CUDA in them.
unsupported_groups:
  - unsupported: It comes from CUDA's samples, and is not among the files that are translated.
    instead: Copy it into the project, with the headers that it includes, and translate again.
    headers: [helper_cuda.h, helper_cuda_drvapi.h, helper_cusolver.h, helper_math.h, nvrtc_helper.h]
