"""Eigen's switch for GPUs, which alone means CUDA."""

from hipify_dnn._core.shared_kinds import UNSUPPORTED_CUDA
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Only, Phase, on_words
from hipify_dnn._translate.unit import Unit


@on_words(Phase.CHECK, [b"EIGEN_USE_GPU"], Only.CUDA)
def eigen_on_cuda(unit: Unit, token: int) -> Changes:
    if unit.tokens.text(token - 1) == b"define" and b"EIGEN_USE_HIP" not in unit.macro_names:
        message = "With EIGEN_USE_GPU alone, Eigen includes CUDA's runtime."
        yield unit.finding(
            token, UNSUPPORTED_CUDA, message, "Define EIGEN_USE_HIP too; that needs Eigen 3.4."
        )
