import re

from hipify_dnn import translate_source


def output(source, filename="a.cpp", **options):
    """The plain translation, which a second run must leave as it is."""
    result = translate_source(source, filename, plain=True, **options).output
    assert translate_source(result, filename, plain=True, **options).output == result
    return result


def errors(source, filename="a.cpp", **options):
    findings = translate_source(source, filename, plain=True, **options).findings
    return [finding for finding in findings if finding.severity == "error"]


def assert_errors_as_marked(source, filename="a.cpp", **options):
    """A line that ends in a comment with codes gets exactly those errors, and other lines get none."""
    lines = enumerate(source.splitlines(), 1)
    marked = [
        (number, code)
        for number, line in lines
        for code in re.findall(r"[A-Z]{3}\d{3}", line.partition("//")[2])
    ]
    found = sorted((error.line, error.code) for error in errors(source, filename, **options))
    assert found == marked, f"only on one side: {sorted({*found} ^ {*marked})}"
    output(source, filename, annotate=True, **options)
