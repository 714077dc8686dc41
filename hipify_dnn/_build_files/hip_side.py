"""A project's own HIP side. It builds the translated sources too, so it needs the bridge."""

from hipify_dnn._build_files.findings import OWN_HIP_SIDE
from hipify_dnn._build_files.project import COMPILES_HIP, DEFINES_SWITCH, effective_code
from hipify_dnn._build_files.revision import Revision, Word


def needs_bridge_headers(revision: Revision) -> bool:
    if revision.settings.plain or not revision.project.uses_cuda:
        return False
    compiler = COMPILES_HIP.search(effective_code(revision.data))
    return compiler is not None and not revision.is_off(compiler.start())


def links_bridge_with_miopen(revision: Revision) -> bool:
    """Calls that the project had mapped from cuDNN to MIOpen by itself may go to the bridge now."""
    return revision.project.uses_cudnn and not revision.settings.plain


def name_the_side_to_build(revision: Revision) -> None:
    project = revision.project
    if revision.is_frozen or not (project.has_hip_side and project.uses_cuda):
        return
    if switch := DEFINES_SWITCH.search(effective_code(revision.data)):
        message = "The project has a HIP side of its own, so code that {} turns off is left in CUDA."
        help = "On ROCm, build the configuration that defines this macro."
        revision.report(Word(*switch.span("name"), switch["name"]), OWN_HIP_SIDE, message, help)
