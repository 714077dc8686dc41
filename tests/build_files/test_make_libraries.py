"""Library names that a Makefile writes apart from their `-l`."""

import pytest

from hipify_dnn import translate_paths, translate_source
from tests.build_files.helpers import BUILD_FIRST, ported, reported
from tests.support.commands import execute

NAMES = "cudart cublas m"
JOINED = [
    "L = $(addprefix -l,@)",
    "L = $(foreach x,@,-l$(x))",
    "L = $(foreach x,@,-l$x)",
    "N = @\nL = $(addprefix -l, $(strip $(N)))",
    "N = @\nM := ${N}\nL = $(M:%=-l%)",
    "L = $(patsubst %,-l%,$(N))\nN = @",
    "N = @ nccl\nN := $(filter-out nccl,$(N))\nL = $(addprefix -l,$(N))",
    "N_a = @\nOS = a\nL = $(addprefix -l,$(N_$(OS)))",
    "define N\n@\nendef\nL = $(addprefix -l,$(N))",
    "link = $(addprefix -l,$1)\nL = $(call link,@)",
    "$(foreach x,@,$(eval L += -l$(x)))",
    "N = @\nblank := $() $()\nL = -l$(subst $(blank), -l,$(N))",
    "A = cudart\nB = cublas\nL = -l$(A) -l$(if $(MAKE),$(B),z) -lm",
    "N = @\nL = $(N:%=-l%)\nhelp:\n\techo $(N)",
]


@pytest.mark.parametrize("text", JOINED)
def test_make_links_rocms_libraries(tmp_path, text):
    (tmp_path / "Makefile").write_text(text.replace("@", NAMES) + "\nshow:\n\t@echo $(L)\n")
    assert translate_paths(tmp_path / "Makefile", tmp_path / "out").findings == ()
    assert execute("make", "--silent", "show", cwd=tmp_path / "out").split() == [
        "-lamdhip64",
        "-lhipblas",
        "-lm",
    ]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("N = cudnn\nL = -l $(N)", f"{BUILD_FIRST}N = hipify_dnn\nL = -l $(N)"),
        ("L = -l$(if $(X),cudnn,m)", f"{BUILD_FIRST}L = -l$(if $(X),hipify_dnn,m)"),
        ("L = -l$(CUDNN_LIB)", f"{BUILD_FIRST}L = $(HIPIFY_DNN_LIBS) -lMIOpen"),
        ("CUDA_LIB = cuda\nL = -l$(CUDA_LIB)", "CUDA_LIB = amdhip64\nL = -l$(CUDA_LIB)"),
        ("CUDA_LINK = cublas nvToolsExt", "CUDA_LINK = hipblas $(ROCTX_LIBRARY)"),
        ('L = -l=cublas -l"curand"', "L = -lhipblas -lhiprand"),
        ('a:\n\t$(MAKE) LIBS="cublas m"', 'a:\n\t$(MAKE) LIBS="hipblas m"'),
        ("LIBS = $(if $(filter cublas,$(B)),-lcublas)", "LIBS = $(if $(filter cublas,$(B)),-lhipblas)"),
    ],
)
def test_rewritten(before, after):
    assert ported(before, "Makefile") == after
    assert reported(before, "Makefile") == []


@pytest.mark.parametrize(
    "text",
    [
        "\nL = -lcudnn$(SUFFIX)",
        "\nL = -lcu$(NAME)",
        "N = blas\nL = -lcu$(N)",
        "\nL = $(addprefix -lcu,blas dnn)",
        "\nL = $(addsuffix _static,-lcublas)",
        "LIBS = cublas\nL = $(foreach x,$(LIBS),-l$(x)_static)",
        "LIBS = cublas\nL = $(LIBS:%=$(CUDA_HOME)/lib64/lib%.so)",
        "N = cudnn\nL = -l:lib$(N).so.8",
        "\nL = -l:libcudnn.so.$(MAJOR)",
        "\nL = $(PREFIX)/libcudnn.so",
        "\nL = $(addprefix $(CUDA_HOME)/lib64/,libcublas.so)",
        "\nL = -l$(CUDNN)",
        "\nL = $(addprefix -l,$(CUDA_LIBS))",
        "\nL = -Wl,--as-needed,-lcufft",
        "\na: a.o -lcublas",
        "\nL = libcudnn.so",
        "\nL = third_party/lib64/libcublas_static.a",
        "vpath %.so /usr/lib\na: a.o libcudnn.so.9",
        "a:\n\tld a.o libcudart.so",
        'a:\n\tfor l in cublas m; do L="$$L -l$$l"; done',
        "a:\n\tcp /usr/lib/libcudnn.so dist",
        "LIB = cuda\nL = -l$(LIB)\nlib$(LIB).a: a.o",
        "N = cublas\nL = -l$(N)\na: $(N)/a.o",
        "DNN_LIB = cudnn\nL = -l$(DNN_LIB)\nifeq ($(DNN_LIB),cudnn)\nendif",
    ],
)
def test_reported_and_left(text):
    assert [finding[:2] for finding in reported(text, "Makefile")] == [(2, "BLD003")]
    assert translate_source(text, "Makefile").output == text


def test_name_that_rocm_lacks_is_reported_where_it_stands():
    assert reported("N = nppc\nL = $(N:%=-l%)", "Makefile") == [(1, "BLD002", "nppc")]


@pytest.mark.parametrize(
    "text",
    [
        "SUBDIRS = cudart cublas\nN = m curl\nL = $(addprefix -l,$(N)) -l$(OTHER)",
        "a: libcudnn.a\nlibcudnn.a: wrapper.o\nclean:\n\trm libcudnn.a",
        "N = cuda\nL = -l$(N)_utils build/lib$(N).a",
        "DNN_LIB = cudnn\nifeq ($(DNN_LIB),cudnn)\nF = -DDNN\nendif",
        "D = cudnn\na:\n\tls -l cuda; grep -l $(D) *.c",
        "include config.mk\nL = $(addprefix -l,$(CUDA_LIBS))",
    ],
)
def test_left_alone(text):
    result = translate_source(text, "Makefile")
    assert (result.output, result.findings) == (text, ())


def test_only_cudnn_leaves_the_other_names():
    text = "N = cublas {}\nL = $(N:%=-l%) -lcufft$(S)"
    assert ported(text.format("cudnn"), "Makefile", only="cudnn") == BUILD_FIRST + text.format("hipify_dnn")
    assert reported(text.format("cudnn"), "Makefile", only="cudnn") == []


def test_a_long_chain_of_variables_is_reported():
    chain = "".join(f"N{number + 1} = $(N{number})\n" for number in range(2000))
    assert reported(f"L = -l$(N2000)\nN0 = cublas\n{chain}", "Makefile") == [(1, "BLD003", "")]
