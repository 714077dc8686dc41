cmake_minimum_required(VERSION 3.18)
project(app LANGUAGES CXX CUDA)

add_library(app OBJECT main.cu)
set_target_properties(app PROPERTIES CUDA_STANDARD 14)
target_compile_options(app PRIVATE -Werror)
