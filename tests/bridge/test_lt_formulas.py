from pathlib import Path

import pytest

from tests.support import bridge, cpu_device
from tests.support.programs import Program


@pytest.mark.slow
def test_large_products_and_factors_for_each_row_follow_the_formula(tmp_path):
    translation = Program(Path(__file__).with_name("lt_formulas.cu")).translate(tmp_path)
    done = cpu_device.run(bridge.build_for_cpu(translation))
    assert done.stdout.split() == [str(4096 * 2050), str(4096 * 700 * 3), "30", "30", "30"], done.stderr
