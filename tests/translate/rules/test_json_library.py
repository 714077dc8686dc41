from tests.translate.rules.helpers import output

DECLARATION = "iterator set_parents(iterator it, typename iterator::difference_type count_set_parents);"


def test_the_declaration_no_longer_instantiates_the_iterator():
    translated = output(f"class basic_json : json_base_class<Base> {{ {DECLARATION} }};", "json.hpp")
    assert "(iterator it,  difference_type count_set_parents);" in translated


def test_a_release_without_the_base_class_stays():
    source = f"class basic_json {{ {DECLARATION} }};"
    assert output(source, "json.hpp") == source
