import pytest

from hipify_dnn import translate_source
from tests.build_files.helpers import BUILD_FIRST, ported, reported

HIPCC = "$(HIPCC) $(HIPCC_FLAGS)"
BRIDGE = "$(HIPIFY_DNN_LIBS) -lMIOpen"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("NVCC = nvcc", f"NVCC = {HIPCC}"),
        ("NVCC := $(CUDA_PATH)/bin/nvcc -ccbin $(CXX)", f"NVCC := {HIPCC}"),
        ('CC = "/usr/local/cuda-11.2/bin/nvcc" # mine', f"CC = {HIPCC} # mine"),
        ("NVCC := $(shell which nvcc 2>/dev/null)", f"NVCC := {HIPCC}"),
        ("X = $(shell which nvcc)\na:\n\t$(X) -G", f"X = {HIPCC}\na:\n\t$(X) -g"),
        ("FOUND := $(shell command -v nvcc)", "FOUND := $(shell command -v $(HIPCC))"),
        ("a:\n\t$(CUDA_HOME)/bin/$(NVCC) a.cu", "a:\n\t$(NVCC) a.cu"),
        ("a:\n\t@cd x && nvcc a.cu", f"a:\n\t@cd x && {HIPCC} a.cu"),
        ("a:\n\t$(Q)nvcc a.cu", f"a:\n\t$(Q){HIPCC} a.cu"),
        ("a: ; nvcc a.cu", f"a: ; {HIPCC} a.cu"),
        ("a:\n\t$(MAKE) CC=nvcc", f'a:\n\t$(MAKE) CC="{HIPCC}"'),
        ("ifeq ($(CC),nvcc)\nendif", f"ifeq ($(CC),{HIPCC})\nendif"),
        ("define cu\n\tnvcc -G -c $1\nendef", f"define cu\n\t{HIPCC} -g -c $1\nendef"),
        ("CUDA_HOME ?= /usr/local/cuda", "CUDA_HOME ?= $(ROCM_PATH)"),
        ("F = -I /opt/cuda/include -I$(CUDNN_DIR)/include -Isrc/cuda", "F = $(HIP_CPPFLAGS) -Isrc/cuda"),
        ("F = -Wl,-rpath,/usr/local/cuda/lib64", "F = -Wl,-rpath,$(ROCM_PATH)/lib"),
        ("F = -L${CUDA_PATH}/lib64 -lcuda -lcudart_static -lm", "F = -L$(ROCM_PATH)/lib -lamdhip64 -lm"),
        ("F = -lcublas -lcublas_static -l curand -lnccl", "F = -lhipblas -lhiprand -lrccl"),
        ("F = -lcublas -lcublasLt_static", f"{BUILD_FIRST}F = -lhipblas $(HIPIFY_DNN_LIBS)"),
        ("LIBRARIES := cublasLt m", f"{BUILD_FIRST}LIBRARIES := hipify_dnn m"),
        ("F = -lcudart -lnvidia-ml -lm", "F = -lamdhip64 -lm"),
        ("F = /usr/local/cuda/lib64/libcufft.so.10", "F = -lhipfft"),
        ("LIBRARIES := cuda cublas m", "LIBRARIES := amdhip64 hipblas m"),
        ("F = -lcudnn", f"{BUILD_FIRST}F = {BRIDGE}"),
        ("F = -lcudnn_ops_infer -l:libcudnn.so.8", f"{BUILD_FIRST}F = {BRIDGE}"),
        ("DNN_LIBRARY ?= cudnn", f"{BUILD_FIRST}DNN_LIBRARY ?= hipify_dnn"),
        ('a:\n\tsh x LIBS="-lm -lcublas"', 'a:\n\tsh x LIBS="-lm -lhipblas"'),
        ("a: b | c\n\tld -lcudnn", f"a: b | c $(HIPIFY_DNN_LIBRARY)\n\tld {BRIDGE}"),
        (".o.out:\n\tld -lcudnn", f"{BUILD_FIRST}.o.out:\n\tld {BRIDGE}"),
        ("A = -gencode arch=compute_70,code=sm_70 \\\n  -arch=sm_80 -O2", "A = -O2"),
        ("A = -O2 -arch sm_$(SM) -code=sm_80", "A = -O2"),
        ("A = $(foreach s,$(S),-gencode arch=compute_$s,code=sm_$s)", "A = $(foreach s,$(S),)"),
        ("A = -O2 $(addprefix -arch=sm_,$(S))", "A = -O2"),
        ("A = $(addprefix -Xcompiler ,$(F))", "A = $(addprefix  ,$(F))"),
        ("A = -Xcompiler -fPIC,-Wall -Xcompiler='-g -pg'", "A = -fPIC -Wall -g -pg"),
        ("A = -Xcompiler -Ofast", "A = -O3 -Xarch_host -ffast-math"),
        ('A = --compiler-options "$(CFLAGS)"', "A = $(call hip_host_flags,$(CFLAGS))"),
        ("A = --use_fast_math --fmad=false", "A = -fgpu-flush-denormals-to-zero -ffp-contract=off"),
        ("NVCCFLAGS = -std=c++11", "NVCCFLAGS = -std=gnu++17"),
        ("NVCCFLAGS = -std c++14 -x cu -Xlinker -z,now", "NVCCFLAGS = -std=gnu++17 -x hip -Wl,-z,now"),
        ("F = -G\nG = $(F)\na:\n\t$(NVCC) $(G)", "F = -g\nG = $(F)\na:\n\t$(NVCC) $(G)"),
        ("a:\n\t$(NVCC) -dc a.cu", "HIPCC_FLAGS += -fgpu-rdc\na:\n\t$(NVCC) -fgpu-rdc -c a.cu"),
        ("V = $(shell nvcc --version | cut -c1)", "V = $(shell grep release $(ROCM_VERSIONS) | cut -c1)"),
        ("V = $(shell grep MAJOR /usr/include/cudnn_version.h)", "V = $(shell grep MAJOR $(ROCM_VERSIONS))"),
        ("H = $(wildcard $(CUDA_DIR)/lib/libcudnn.so)", "H = $(wildcard $(ROCM_VERSIONS))"),
        ("a:\n\tg++ a.cpp -lcudart", "a:\n\tg++ $(HIP_CPPFLAGS) a.cpp -lamdhip64"),
        ("a: a.o\n\tg++ $^ -lcudart", "a: a.o\n\tg++ $^ -lamdhip64"),
        ("a:\n\tgcc -I/opt/cuda/include -c a.c", "a:\n\tgcc $(HIP_CPPFLAGS) -c a.c"),
        ("a:\n\tnvcc a.cu b.o -o c.so", f"a:\n\t{HIPCC} a.cu -xnone b.o -o c.so"),
        ("O = b.o\na: a.cu $(O)\n\tnvcc $^", f"O = b.o\na: a.cu $(O)\n\t{HIPCC} $(call hip_inputs,$^)"),
        ("a:\n\t@nvcc -c a.c", f"a:\n\t@$(HIPCC_FOR_C) {HIPCC} -c a.c"),
        ("%.o: %.c\n\t$(Q)$(NVCC) -G -c $<", "%.o: %.c\n\t$(Q)$(HIPCC_FOR_C) $(NVCC) -g -c $<"),
        ("%.o: %\n\t$(NVCC) -c $<", "%.o: %\n\t$(HIPCC_FOR_C) $(NVCC) -c $<"),
        ("S = *.c\na:\n\t$(NVCC) $(S)", "S = *.c\na:\n\t$(HIPCC_FOR_C) $(NVCC) $(S)"),
        ("a:\r\n\tnvcc -arch=sm_70 \\\r\n\t  a.cu\r\n", f"a:\r\n\t{HIPCC} \\\r\n\t  a.cu\r\n"),
    ],
)
def test_rewritten(before, after):
    assert ported(before, "Makefile") == after
    assert reported(before, "Makefile") == []


@pytest.mark.parametrize(
    "text",
    [
        "# nvcc -lcudnn\nall:\n\tcc a.c # or nvcc -lcudnn\n",
        'cuda:\n\t@echo nvcc -lcudnn\n$(info "no nvcc -V")\n',
        "nvcc: cudnn\n\ttar -dc x; cmake -G Ninja; cc -arch arm64 -std=c++11 cuda.c\n",
        "F = -Isrc/cuda -I$(CUDA_SRC_DIR) -lcudnn_mine -lmycudnn build/libcuda.a\nLIB = cuda\n",
        "F = $(filter-out -gencode% -G,$(NVCCFLAGS))\n",
        "CC = hipcc\nL = -lMIOpen\n",
        "ifdef USE_ROCM\ninclude b/hipify_dnn_bridge.mk\nelse\nCC = nvcc\nendif\n",
        "# CMAKE generated file: DO NOT EDIT!\nCC = nvcc\n",
    ],
)
def test_left_alone(text):
    result = translate_source(text, "Makefile")
    assert (result.output, result.findings) == (text, ())


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("a:\n\tnvcc -dlink a.o", (2, "BLD001", "-dlink")),
        ("a:\n\tnvcc -ptx a.cu", (2, "BLD001", "-ptx")),
        ("L = -lcudart -lnppig_static", (1, "BLD002", "-lnppig_static")),
        ('a:\n\tsh -c "cd x; nvcc -c a.cu"', (2, "BLD003", "nvcc")),
        ("L = `pkg-config --libs cudart-11.0`", (1, "BLD003", "cudart-11.0")),
        ("CC = nvcc\nA = " + "$(if " * 40, (2, "BLD006", "")),
    ],
)
def test_reported(text, finding):
    assert reported(text, "Makefile") == [finding]


def test_error_is_still_reported_after_the_translation():
    output = translate_source("a:\n\tnvcc -Xptxas -v a.o -lnppc\n", "Makefile").output
    assert reported(output, "Makefile") == [(3, "BLD002", "-lnppc")]


def test_suppressions():
    text = "A = -lnppc # hipify-dnn: ignore[BLD002]\n# hipify-dnn: ignore[nvidia-library]\n\nB = -lnpps\n"
    assert reported(text, "Makefile") == []
    region = "# hipify-dnn: off\nA = nvcc -lnppc\n# hipify-dnn: on\n"
    assert ported(region + "B = nvcc", "Makefile") == f"{region}B = {HIPCC}"
    assert reported(region, "Makefile") == []


@pytest.mark.parametrize("comment", ["ignore[BLD001]", "off", "on", "of"])
def test_unused_suppression(comment):
    assert [code for _, code, _ in reported(f"# hipify-dnn: {comment}\nA = 1\n", "Makefile")] == ["SUP001"]


def test_plain_links_no_bridge():
    result = translate_source("L = -lcudnn\n", "Makefile", plain=True)
    assert result.output == "include $(dir $(lastword $(MAKEFILE_LIST)))hipify_rocm/rocm.mk\nL = -lMIOpen\n"


def test_only_cudnn_leaves_the_rest():
    rest = "a:\n\tnvcc -arch=sm_70 -I/usr/local/cuda/include a.cu b.o -lcublas -lnppc\n"
    assert ported(f"L = -lcudnn\n{rest}", "Makefile", only="cudnn") == f"{BUILD_FIRST}L = {BRIDGE}\n{rest}"
    assert reported(rest, "Makefile", only="cudnn") == []
