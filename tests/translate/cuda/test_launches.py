import pytest

from tests.translate.cuda.helpers import in_device_function


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("k << <grid, n >> 1 >> > (x);", "k <<<grid, n >> 1 >>> (x);"),
        (
            "k<T> <<<1, f<g<int> >(2) >> >(x); k< < <1, 1> > >();",
            "k<T> <<<1, f<g<int> >(2) >>>(x); k<<<1, 1>>>();",
        ),
        ('operator<< <a<b<c> > >(s, x); puts("k << <1, 1 >> > ()");', None),
    ],
)
def test_statements(before, after):
    assert in_device_function(before) == (after or before)
