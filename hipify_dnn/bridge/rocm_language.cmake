# CMake reads this while it enables HIP. Part of rocm.cmake.
if(NOT CMAKE_CUDA_COMPILER_LOADED)
    list(APPEND CMAKE_HIP_SOURCE_FILE_EXTENSIONS cu)

    # Build files test these, so they describe the CUDA that the translated sources see.
    set(CMAKE_CUDA_COMPILER_ID NVIDIA)
    set(CMAKE_CUDA_COMPILER_VERSION 12.0.0)
    set(CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES "${ROCM_PATH}/include")
endif()
