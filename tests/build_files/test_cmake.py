import pytest

from hipify_dnn import translate_source
from tests.build_files.helpers import ported, reported

FILE = "CMakeLists.txt"
OPTIONS = "target_compile_options(a PRIVATE"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("project(CUDA LANGUAGES CXX CUDA)", "project(CUDA LANGUAGES CXX HIP)"),
        ('ENABLE_LANGUAGE("CUDA")', "ENABLE_LANGUAGE(HIP)"),
        ("if(CMAKE_CUDA_COMPILER)\nendif()", "if(CMAKE_HIP_COMPILER)\nendif()"),
        ("a()\n  set(CMAKE_CUDA_COMPILER /usr/bin/nvcc)\nb()", "a()\nb()"),
        ("if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)\nset(CMAKE_CUDA_ARCHITECTURES 75)\nendif()",
         "if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)\nendif()"),
        ("set_property(TARGET a PROPERTY CUDA_ARCHITECTURES 70 80)\n", ""),
        ('set_target_properties(a PROPERTIES CUDA_ARCHITECTURES "70;80" CUDA_STANDARD 17)',
         "set_target_properties(a PROPERTIES HIP_STANDARD 17)"),
        ("set_source_files_properties(a.cpp PROPERTIES LANGUAGE CUDA)",
         "set_source_files_properties(a.cpp PROPERTIES LANGUAGE HIP)"),
        ("target_compile_features(a PUBLIC cuda_std_17)", "target_compile_features(a PUBLIC hip_std_17)"),
        ("find_package(CUDAToolkit 11.4 REQUIRED)", "rocm_find_package(CUDAToolkit REQUIRED)"),
        ("find_package(cuDNN 8 CONFIG)", "rocm_find_package(cuDNN)"),
        ("include(FindCUDA)", "rocm_find_package(CUDA)"),
        ("find_library(L NAMES cudnn cudnn8 HINTS x REQUIRED)", "rocm_find_library(L MIOpen REQUIRED)"),
        ("find_library(CUDNN_LIB ${name})", "rocm_find_library(CUDNN_LIB MIOpen)"),
        ("find_path(D NAMES libcudnn.so REQUIRED)", "rocm_find_library_folder(D MIOpen REQUIRED)"),
        ("find_file(F libcublas.so.12 /usr/lib)", "rocm_find_library(F hipblas)"),
        ("find_path(I NAMES nvtx3/nvToolsExt.h)", "rocm_find_headers(I)"),
        ("link_libraries(${D}/libcudnn.so)", "rocm_find_libraries(MIOpen)\nlink_libraries(ROCm::MIOpen)"),
        ("set(F -G -arch=${A})\nset(CUDA_NVCC_FLAGS ${F})", "set(F -g)\nset(CUDA_NVCC_FLAGS ${F})"),
        ("list(APPEND F -Xcompiler\\ -fPIC; -g)", "list(APPEND F -fPIC; -g)"),
        ('set(F "-g -Xcompiler ${A}")', 'rocm_host_flags(rocm_host_flags_1 " " "${A}")\n'
         'set(F "-g ${rocm_host_flags_1}")'),
        ("set(L CXX)\nlist(APPEND L CUDA)\nproject(a ${L})",
         "set(L CXX)\nlist(APPEND L HIP)\nproject(a ${L})"),
        ("set(L CUDA)\nenable_language(${L})\nif(L STREQUAL CUDA)",
         "set(L HIP)\nenable_language(${L})\nif(L STREQUAL HIP)"),
        ("set(N cudnn.h)\nfind_path(I ${N})", "set(N cudnn.h)\nrocm_find_headers(I)"),
        ("my_link(cuda cufft)", "rocm_find_libraries(hipfft)\nmy_link(cuda ${ROCM_hipfft_LIBRARY})"),
        ("find_host_package(CUDA 6.5 QUIET)", "rocm_find_package(CUDA QUIET)"),
        ("find_cuda_helper_libs(cudnn)", "rocm_find_library(CUDA_cudnn_LIBRARY MIOpen)"),
        ('find_path(I "cudnn.h" PATHS x)', "rocm_find_headers(I)"),
        ("check_include_file(cudnn.h HAVE)", "rocm_find_headers(HAVE)"),
        ("find_program(N nvcc)", 'find_program(N hipcc HINTS "${ROCM_PATH}/bin")'),
        ("CUDA_ADD_LIBRARY(a a.cu OPTIONS -G)", "rocm_add_library(a a.cu OPTIONS -g)"),
        ("cuda_add_cublas_to_target(a)", "rocm_link(a hipblas)"),
        ("cuda_select_nvcc_arch_flags(F Auto)", 'set(F "")'),
        ("link_directories(/usr/local/cuda/lib64)", "link_directories(${ROCM_PATH}/lib)"),
        ("target_link_libraries(a CUDA::cublas)", "target_link_libraries(a ROCm::hipblas)"),
        (" target_link_libraries(cuda m cudnn -lcurand)",
         " rocm_find_libraries(MIOpen hiprand)\n target_link_libraries(cuda m ROCm::MIOpen ROCm::hiprand)"),
        ("link_libraries(cublasLt)", "rocm_find_libraries(blas_lt)\nlink_libraries(ROCm::blas_lt)"),
        ("link_libraries(libcufft.so)", "rocm_find_libraries(hipfft)\nlink_libraries(ROCm::hipfft)"),
        ('link_libraries("-lcublas -lm")', 'rocm_link_everywhere(hipblas)\nlink_libraries("-lm")'),
        ('file(READ "${CUDNN_ROOT}/include/cudnn.h" V)', 'file(READ "${ROCM_VERSIONS}" V)'),
        ("list(APPEND MY_LIBS cublas)",
         "rocm_find_libraries(hipblas)\nlist(APPEND MY_LIBS ${ROCM_hipblas_LIBRARY})"),
        ('set(CMAKE_CXX_FLAGS "-O2 -lcudnn")', 'rocm_link_everywhere(MIOpen)\nset(CMAKE_CXX_FLAGS "-O2")'),
        ('set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -arch=sm_70 -Xcompiler \\"-a -b\\" -G")',
         'set(CMAKE_HIP_FLAGS "${CMAKE_HIP_FLAGS} -a -b -g")'),
        ("set(CMAKE_CUDA_FLAGS -Xcompiler=-a,-b)", 'set(CMAKE_HIP_FLAGS "-a -b")'),
        ("set(CUDA_NVCC_FLAGS ${F};-gencode;arch=compute_70,code=sm_70;-O3)",
         "set(CUDA_NVCC_FLAGS ${F};-O3)"),
        ('list(APPEND F -O3 "-gencode" "arch=compute_70,code=sm_70")', "list(APPEND F -O3)"),
        ('list(APPEND F -Xcompiler "-a -b")', "list(APPEND F -a -b)"),
        ("list(APPEND F -O3 # fast\n -arch=sm_70\n)", "list(APPEND F -O3 # fast\n \n)"),
        ("my_function(a -arch=sm_70 b)", 'my_function(a "" b)'),
        (f"{OPTIONS} $<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-a,-b>)",
         f"{OPTIONS} $<$<COMPILE_LANGUAGE:HIP>:-a$<SEMICOLON>-b>)"),
        (f"{OPTIONS} $<$<COMPILE_LANGUAGE:CXX,CUDA>:-G --extended-lambda -Xptxas -v>)",
         f"{OPTIONS} $<$<COMPILE_LANGUAGE:CXX,HIP>:-g>)"),
        (f"{OPTIONS} $<$<COMPILE_LANGUAGE:CUDA>:\n -Xptxas -v\n -lineinfo\n>)",
         f"{OPTIONS} $<$<COMPILE_LANGUAGE:HIP>:\n -gline-tables-only\n>)"),
        (f'{OPTIONS} "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:SHELL:-Xcompiler -a,-b>")',
         f'{OPTIONS} "$<$<COMPILE_LANG_AND_ID:HIP,Clang>:SHELL:-a -b>")'),
        ("execute_process(COMMAND ${CUDA_NVCC_EXECUTABLE} --version OUTPUT_VARIABLE V)",
         'execute_process(COMMAND grep release "${ROCM_VERSIONS}" OUTPUT_VARIABLE V)'),
        ("project(a CUDA)\nfile(GLOB_RECURSE S *.cpp)",
         'project(a HIP)\nfile(GLOB_RECURSE S *.cpp)\n'
         'list(FILTER S EXCLUDE REGEX "(^|/)hipify_dnn_bridge/")'),
    ],
)  # fmt: skip
def test_rewritten(before, after):
    assert ported(before, FILE) == after
    assert reported(before, FILE) == []


@pytest.mark.parametrize(
    "text",
    [
        "#[[ project(a CUDA) ]] # find_package(CUDA)\nset(a [=[ -lcudnn ]=])\n",
        'option(USE_CUDA "Link -lcudnn" ON)\nif(MODE STREQUAL "CUDA")\nadd_subdirectory(cuda)\nendif()\n',
        "add_library(cudnn a.cpp)\ntarget_link_libraries(b cudnn)\n",
        "set(CMAKE_CUDA_ARCHITECTURES 70 80)\nlist(GET CMAKE_CUDA_ARCHITECTURES 0 first)\n",
        "target_link_libraries(a cuDNN)\n",
        'my_option(FAST "Give --use_fast_math to nvcc" OFF)\n',
        "macro(cuda_add_library)\nendmacro()\ncuda_add_library(a)\n",
        "find_path(CUDNN_FRONTEND_DIR cudnn_frontend.h)\n",
        'string(REPLACE "-arch=sm_70" "" F "${F}")\n',
        "project(a HIP)\ntarget_link_libraries(a MIOpen)\n",
        "project(a CUDA)\nif(USE_ROCM)\nhipify_dnn_port(a)\nendif()\n",
    ],
)
def test_left_alone(text):
    result = translate_source(text, FILE)
    assert (result.output, result.findings) == (text, ())


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("cuda_compile_ptx(p a.cu)", (1, "BLD001", "cuda_compile_ptx")),
        ("set_property(TARGET a PROPERTY\n CUDA_PTX_COMPILATION ON)", (2, "BLD001", "CUDA_PTX_COMPILATION")),
        ("target_link_libraries(a CUDA::nppc)", (1, "BLD002", "CUDA::nppc")),
        ("pkg_check_modules(C cudart-11.0 zlib)", (1, "BLD003", "cudart-11.0")),
        ("check_symbol_exists(cudnnCreate cudnn.h OK)", (1, "BLD003", "check_symbol_exists")),
        ("add_custom_command(OUTPUT a.o COMMAND nvcc a.cu)", (1, "BLD003", "add_custom_command")),
        ("function(f)\nfind_package(CUDA)\nendfunction()", (2, "BLD003", "CUDA")),
        ("set(F [[-Xptxas -v]])", (1, "BLD003", "-Xptxas")),
        ("foreach(h zlib.h cublas.h)\nfind_path(I ${h})", (2, "BLD003", "${h}")),
        ("foreach(p CUDAToolkit)\nfind_package(${p})", (2, "BLD003", "${p}")),
        ("set(F (-Xcompiler) -g)", (1, "BLD003", "")),
        ('project(a CUDA)\nset(a "b)', (2, "BLD006", "")),
        ("a()\n# hipify-dnn: ignore[BLD002]\nb()", (2, "SUP001", "BLD002")),
    ],
)
def test_reported(text, finding):
    assert reported(text, FILE) == [finding]


def test_suppressions():
    assert reported("cuda_compile_ptx(p a.cu) # hipify-dnn: ignore[BLD001]", FILE) == []
    region = "# hipify-dnn: off\nlink_libraries(cudnn)\n# hipify-dnn: on\n"
    assert ported(region + "project(a CUDA)", FILE) == region + "project(a HIP)"


def test_only_cudnn_leaves_the_rest():
    rest = "project(a CUDA)\nfind_package(CUDA)\nlink_libraries(cublas CUDA::cudart)\nset(F -arch=sm_70)\n"
    assert ported(rest + "find_package(CUDNN)", FILE, only="cudnn") == rest + "rocm_find_package(CUDNN)"
    checks = "check_symbol_exists(cudaFree cuda.h A)\ncheck_symbol_exists(cudnnCreate cudnn.h B)"
    assert reported(checks, FILE, only="cudnn") == [(2, "BLD003", "check_symbol_exists")]


@pytest.mark.parametrize(
    ("name", "text"),
    [("cudnn_notes.txt", "Install cuDNN (or CUDA"), ("version.cmake", "#cmakedefine CUDA\nint a;")],
)
def test_text_that_is_not_cmake_is_passed_over(name, text):
    assert reported(text, name) == []
