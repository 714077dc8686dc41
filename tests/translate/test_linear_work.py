"""Work is counted in function calls, which load does not change. The benchmark has the times."""

import sys

import pytest

from hipify_dnn import translate_source
from hipify_dnn._translate import registry
from tests.translate.pathological import INPUTS


def calls_for(source, plain):
    count = 0

    def tally(frame, event, argument):
        nonlocal count
        count += 1

    sys.setprofile(tally)
    try:
        output = translate_source(b"cudnnHandle_t first;\n" + source, "a.cu", plain=plain).output
    finally:
        sys.setprofile(None)
    assert b"\nmiopenHandle_t first;\n" in output
    return count


def growth(name, plain):
    """How much more the second doubling of the input costs than the first: 2 if linear, 4 if quadratic."""
    scale = 0.0002 if name.startswith("5 MB") else 0.002
    translate_source(INPUTS[name](scale), "a.cu", plain=plain)
    small, middle, large = (calls_for(INPUTS[name](scale * times), plain) for times in (1, 2, 4))
    return (large - middle) / max(middle - small, 100)


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("name", INPUTS)
def test_work_is_linear_in_pathological_input(name, plain):
    assert growth(name, plain) < 2.5


def test_a_quadratic_rule_would_be_noticed(monkeypatch):
    def compare_all(unit, claimed):
        calls = unit.tokens.spelt([b"cudnnMakeFusedOpsPlan"])
        assert all(unit.tokens.text(one) == unit.tokens.text(other) for one in calls for other in calls)
        return []

    rule = registry.Rule("compare_all", registry.Phase.CHECK, registry.Only.ALWAYS, compare_all)
    monkeypatch.setattr("hipify_dnn._translate.engine.RULES", [*registry.RULES, rule])
    assert growth("30,000 findings on a line", plain=False) > 2.5
