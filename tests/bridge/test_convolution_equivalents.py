"""Convolutions that cuDNN refuses have no recording, so each is held to an equal call that has one."""

from pathlib import Path

from tests.support import bridge, cpu_device
from tests.support.comparison import differences
from tests.support.programs import Program


def test_a_call_that_cudnn_refuses_equals_its_plain_form(tmp_path):
    program = Program(Path(__file__).with_name("convolution_equivalents.cu"))
    executable = bridge.build_for_cpu(program.translate(tmp_path))
    plain, unusual = cpu_device.run(executable, "plain"), cpu_device.run(executable)
    assert (plain.returncode, unusual.returncode) == (0, 0), plain.stderr + unusual.stderr
    assert plain.stdout
    assert "nan" not in plain.stdout
    assert list(differences(plain.stdout, unusual.stdout)) == []
