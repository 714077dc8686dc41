import pytest

from tests.support.commands import execute
from tests.support.programs import PROJECT
from tests.translate.cuda.helpers import translate

PROGRAM = """\
#include <nvtx3/nvToolsExt.h>
#include <nvtx3/nvToolsExtCudaRt.h>
int main(void) {
    nvtxEventAttributes_t event = {0};
    nvtxDomainHandle_t domain = nvtxDomainCreateA("domain");
    event.version = NVTX_VERSION;
    event.size = NVTX_EVENT_ATTRIB_STRUCT_SIZE;
    event.colorType = NVTX_COLOR_ARGB;
    event.color = 0xff00ff00;
    event.messageType = NVTX_MESSAGE_TYPE_ASCII;
    event.message.ascii = "coloured";
    nvtxNameCudaStreamA(0, "stream");
    nvtxRangePush("plain");
    nvtxRangePushEx(&event);
    nvtxDomainRangePushEx(domain, &event);
    nvtxDomainRangePop(domain);
    nvtxRangeEnd(nvtxRangeStartA("open"));
    nvtxDomainDestroy(domain);
    return 0;
}
"""
PROFILER = "int puts(const char*);\nint roctxRangePushA(const char* message) { return puts(message); }\n"


@pytest.mark.parametrize("compiler", [["gcc", "-xc", "-std=c99"], ["g++", "-xc++", "-std=c++11"]])
def test_a_program_links_no_library_and_a_profiler_gets_its_ranges(tmp_path, compiler):
    result, program, profiler = translate(PROGRAM, "a.c"), tmp_path / "a", tmp_path / "profiler.so"
    assert not result.findings
    flags = ["-Wall", "-pedantic", "-Werror", f"-I{PROJECT}/hipify_dnn/bridge/include"]
    execute(*compiler, *flags, "-", "-o", program, text=result.output)
    execute("gcc", "-shared", "-xc", "-", "-o", profiler, text=PROFILER)
    assert execute(program) == ""
    assert execute("env", f"LD_PRELOAD={profiler}", program).split() == ["plain", "coloured", "coloured"]
