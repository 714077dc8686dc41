add_library(kernels STATIC $<$<BOOL:TRUE>:scale.cu>)
target_include_directories(kernels PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> ${CUDNN_INCLUDE_DIR})
target_compile_options(kernels PRIVATE
    $<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-Wall,-DFACTOR=2 --expt-relaxed-constexpr -lineinfo>)
set_target_properties(kernels PROPERTIES CUDA_STANDARD 17 CUDA_SEPARABLE_COMPILATION ON)
target_link_libraries(kernels PUBLIC CUDA::cudart CUDA::cublas)
