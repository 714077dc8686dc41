"""Device functions with C linkage. nvcc gives each a host symbol that ends the program; clang does not.

C code that names such a function on a path it never takes therefore links only with nvcc.
"""

from hipify_dnn._translate.cuda.device_code import is_cuda_device_code
from hipify_dnn._translate.search import Mark
from hipify_dnn._translate.unit import DEVICE_FUNCTION, Scan

_DEFINITION = Mark(
    b'extern "C"',
    rb'extern "C"(?P<block>\s{0,80}\{)?(?P<space>\s{1,80})(?P<device>__device__)\s'
    rb"(?P<signature>[\w \t*&]{1,200}\([^;{}()=/#]{0,1000}\))\s{0,80}\{",
)
_NO_STUB = (b"static", b"inline", b"__inline__", b"__forceinline__", b"__host__")


def add_host_stubs(scan: Scan) -> None:
    if not (_DEFINITION in scan.hits and DEVICE_FUNCTION in scan.hits) or not is_cuda_device_code(scan):
        return
    tokens = scan.tokens
    for match in scan.matches(_DEFINITION):
        words = match["signature"].split()
        is_code = (
            tokens.is_word_at(match.start("device"), b"__device__") and match.start() not in scan.untouched
        )
        if is_code and not scan.directive_at(match.start()) and not any(word in _NO_STUB for word in words):
            stub = b"__host__ __attribute__((weak)) %s { __builtin_trap(); }" % b" ".join(words)
            linkage = b"" if match["block"] else b' extern "C"'
            if stub not in scan.data[max(0, match.start() - len(stub) - 1) : match.start()]:
                scan.replacements.append((match.start("space"), match.start("space"), b" " + stub + linkage))
