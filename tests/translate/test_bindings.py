import pytest

from hipify_dnn import translate_source
from tests.translate.rules.helpers import findings


@pytest.mark.parametrize(
    ("filename", "source"),
    [
        ("a.rs", '// cudnnDestroy\nlet s = "cudnnDestroy"; unsafe { cudnnCreate(&mut h) };'),
        ("a.pyx", '"""cudnnDestroy"""\nint cudnnCreate(Handle* h)  # cudnnDestroy'),
        ("a.py", "name = 'cudnnDestroy'\nlib.cudnnCreate(byref(h))"),
    ],
)
def test_binding_gets_a_warning_with_its_mapping(filename, source):
    result = translate_source(source, filename)
    assert result.output == source
    assert findings(source, filename) == [(2, "warning", "DNN006", "cudnnCreate")]
    assert "miopenCreate" in result.findings[0].help
