cmake_minimum_required(VERSION 3.18)
project(app LANGUAGES CXX CUDA)

set(CMAKE_CXX_STANDARD 14)
add_executable(app main.cpp norm.cpp)
target_compile_options(app PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:-DREAL_PART=3;-Werror;-Wlogical-op>")
