import pytest

from tests.translate.cuda.helpers import translate

TEMPLATE = "template <class T, int n = 2>\n__device__ void f(T t) {{ {} }}\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("t.as<void>();", "t.template as<void>();"),
        ("g(this->p->to<A<int>>(1));", "g(this->p->template to<A<int>>(1));"),
        ("g(t.to<int, 2>(x)); T::make<n>();", "g(t.template to<int, 2>(x)); T::template make<n>();"),
        ("if (t.x < 0 or t.x > (n)) {}", None),
        ("Base<T>::make<n>();", "Base<T>::template make<n>();"),
        ("g(t.x < a, b > (c)); y = t.x < a >> (b); std::get<0>(t); t.template as<int>();", None),
    ],
)
def test_statements(before, after):
    assert translate(TEMPLATE.format(before)).output == TEMPLATE.format(after or before)


def test_code_outside_templates_stays():
    code = "template <class T> struct A;\n__device__ void f(B b) { b.as<int>(); }\n"
    assert translate(code).output == code


def test_a_macro_may_be_used_in_a_template():
    assert "pool->template as<void>()" in translate("#define SPACE pool->as<void>()\n", "a.cu").output
