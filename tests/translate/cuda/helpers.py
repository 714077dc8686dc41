from hipify_dnn import translate_paths, translate_source

KERNEL = "__host__ __device__ void f() {{ {} }}\n"


def translate(code, filename="code.cuh", **options):
    result = translate_source(code, filename=filename, **options)
    assert translate_source(result.output, filename=filename, **options).output == result.output
    return result


def body(result):
    return "".join(line for line in result.output.splitlines(True) if "#include <hipify_dnn_" not in line)


def findings(code, **options):
    return [(finding.name, finding.severity) for finding in translate(code, **options).findings]


def in_device_function(statements):
    """Their translation, which must give no finding."""
    result = translate(f"__host__ __device__ void f() {{\n{statements}\n}}\n")
    assert not result.findings
    return body(result).removeprefix("__host__ __device__ void f() {\n").removesuffix("\n}\n")


class Project:
    """Files by name, translated together."""

    def __init__(self, folder, files, **options):
        (folder / "in").mkdir()
        for name, code in files.items():
            (folder / "in" / name).write_text(code)
        self._output = folder / "out"
        findings = translate_paths([folder / "in"], output=self._output, **options).findings
        self.errors = [
            (it.name, it.path.rpartition("/")[2], it.line) for it in findings if it.severity == "error"
        ]

    def __getitem__(self, name):
        return (self._output / name).read_text()

    def decided(self, macro):
        header = self["hipify_dnn_bridge/include/hipify_dnn_project.h"]
        return int(header.partition(f"#define {macro} ")[2].split()[0])
