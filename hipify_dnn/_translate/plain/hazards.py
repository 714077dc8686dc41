"""Reports where a call's twin may compute something else, with the edit in the call's own words."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from hipify_dnn._core.findings import FindingKind, Severity
from hipify_dnn._tables.plain_codes import BY_NAME, SCALING, TENSOR_FORM
from hipify_dnn._translate.plain.claims import is_certain, is_shown
from hipify_dnn._translate.plain.descriptors import NCHW, NHWC, STRIDED, has_attribute
from hipify_dnn._translate.plain.knowledge import Knowledge
from hipify_dnn._translate.plain.sites import Site
from hipify_dnn._translate.plain.values import Value

USUAL_TENSOR = {"dataType": ("CUDNN_DATA_FLOAT", "CUDNN_DATA_HALF"), "format": (NCHW,), "nbDims": ("4",)}
"""What every MIOpen call reads rightly."""
TENSOR_REMEDIES = {
    "dataType": "Convert the data to float, or keep the calls that use it on the bridge.",
    "format": "Copy it to a dense NCHW tensor with miopenTransformTensor, and the result back.",
    "nbDims": "Describe the same memory with four dimensions, by joining some or adding some of length 1.",
}

_QUOTED = re.compile(r"`[^`]*`")
_WORD = re.compile(r"(?<![\w.])[A-Za-z_]\w*")
_SIMPLE = re.compile(r"&?[\w.]+(?:->\w+|\[\w+\]|\(\)|\.\w+)*")


class Hazard(NamedTuple):
    rule: FindingKind
    message: str
    help: str
    """Between backquotes, a parameter's name stands for the argument."""
    severity: Severity | None = None


def report_hazards(known: Knowledge, site: Site, arguments: Mapping[str, str]) -> None:
    """`arguments` holds the translated text of each."""
    for hazard in (*_scalings(known, site), *_tensor_forms(known, site), *_listed(known, site)):
        message, help = (fill_in(text, arguments) for text in (hazard.message, hazard.help))
        known.scan.report(site.token, hazard.rule, message, help, hazard.severity)


def fill_in(text: str, arguments: Mapping[str, str]) -> str:
    def argument(word: re.Match[str]) -> str:
        code = " ".join(arguments.get(word[0], word[0]).replace("\\\n", " ").split())
        follows_cast = word.string[: word.start()].endswith(")")
        return f"({code})" if follows_cast and not _SIMPLE.fullmatch(code) else code

    return _QUOTED.sub(lambda quoted: _WORD.sub(argument, quoted[0]), text)


def _listed(known: Knowledge, site: Site) -> Iterator[Hazard]:
    for hazard in site.detail("hazards"):
        applies = "if" not in hazard or is_shown(known, site, hazard["if"])
        if applies and not is_certain(known, site, hazard.get("unless", ())):
            yield Hazard(
                BY_NAME[hazard["finding"]], hazard["reason"], hazard["instead"], hazard.get("severity")
            )


def _scalings(known: Knowledge, site: Site) -> Iterator[Hazard]:
    for alpha, beta, descriptor, output in site.detail("unscaled"):
        faults = [
            f"{name} {'is not' if is_certain(known, site, [f'*{name} != {value}']) else 'may not be'} {value}"
            for name, value in ((alpha, 1), (beta, 0))
            if not is_certain(known, site, [f"*{name} == {value}"])
        ]
        if faults:
            scratch = f"{descriptor}, scratch"
            blend = f"{alpha}, {scratch}, &zero, {scratch}, {beta}, {descriptor}, {output}"
            yield Hazard(
                SCALING,
                f"MIOpen takes only an alpha of 1 and a beta of 0 here, and {' and '.join(faults)}.",
                f"Pass `&one` and `&zero`, write to `scratch` in place of `{output}`, and then call "
                f"`miopenOpTensor(handle, miopenTensorOpAdd, {blend});`.",
            )


def _tensor_forms(known: Knowledge, site: Site) -> Iterator[Hazard]:
    if (
        site.call
        and site.detail("dims")
        and not known.descriptors.is_contained(site.argument(site.detail("sets")))
    ):
        for attribute, usual in USUAL_TENSOR.items():
            if odd := _odd_ones(known, site, attribute, usual):
                message = (
                    f"This tensor {odd}, which some MIOpen calls misread, and its uses are out of sight."
                )
                yield Hazard(TENSOR_FORM, message, TENSOR_REMEDIES[attribute])
    tensors = site.params_of_type("TensorDescriptor_t", "FilterDescriptor_t")
    for attribute, taken in site.detail("takes", {}).items():
        setters = {name: known.descriptors.setters(site, name, attribute) for name in tensors}
        faults = (
            f"`{name}` {odd}, which MIOpen misreads or refuses in this call."
            for name in tensors
            for setter in filter(None, setters[name])
            if (odd := _odd_ones(known, setter, attribute, taken))
        )
        fault = next(faults, None)
        if fault is None and attribute == "format" and NHWC in taken:
            formats = frozenset().union(*(known.descriptors.attribute(site, it, attribute) for it in tensors))
            if NHWC in formats and len(formats) > 1:
                fault = (
                    "Some of these tensors are NHWC and others may not be; MIOpen needs one layout for all."
                )
        if fault:
            yield Hazard(TENSOR_FORM, fault, TENSOR_REMEDIES[attribute])


def _odd_ones(known: Knowledge, setter: Site, attribute: str, usual: tuple[str, ...]) -> str:
    """What is unusual about the tensor, as a predicate.

    A type or a format that is out of sight counts as usual: the others are reported where they are named.
    """
    values = [*known.descriptors.given_by(setter, attribute)] if has_attribute(setter, attribute) else []
    if attribute != "nbDims":
        values = [value for value in values if isinstance(value, str)]
    odd = (value for value in values if str(value) not in usual)
    return " or ".join(sorted(_describe(value, attribute) for value in odd))


def _describe(value: Value, attribute: str) -> str:
    if attribute == "nbDims":
        return "may not have rank 4" if value is None else f"has rank {value}"
    if value == STRIDED:
        return "has strides that are not shown to be dense"
    return f"is {value}"
