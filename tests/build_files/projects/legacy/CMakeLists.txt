cmake_minimum_required(VERSION 3.5)
cmake_policy(SET CMP0046 OLD)
project(app)

# This folder knows nothing of CUDA.
include_directories(include)
add_subdirectory(src)
add_executable(app src/main.cpp)
target_link_libraries(app kernels)
