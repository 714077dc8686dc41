find_package(CUDA 9.0 REQUIRED)
find_package(CUDNN REQUIRED)
try_compile(works ${CMAKE_BINARY_DIR}/probe ${PROJECT_SOURCE_DIR}/cmake/probe probe OUTPUT_VARIABLE log)
if(NOT works OR CUDA_VERSION VERSION_LESS 9 OR NOT CUDNN_VERSION_MAJOR EQUAL 9)
    message(FATAL_ERROR "CUDA does not work: ${log}")
endif()

list(APPEND CUDA_NVCC_FLAGS "-gencode arch=compute_75,code=sm_75" -std=c++11)
cuda_add_library(kernels scale.cu STATIC OPTIONS -Xcompiler -DFACTOR=2)
cuda_add_cublas_to_target(kernels)
# Old policies let a project name a file here.
add_dependencies(kernels ${CUDA_CUDART_LIBRARY})
target_link_libraries(kernels CUDNN::cudnn ${CUDA_LIBRARIES})
