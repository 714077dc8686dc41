from hipify_dnn import translate_source


def ported(text, filename, **options):
    """The translation less the line that includes rocm.mk or rocm.cmake. A second run changes nothing."""
    result = translate_source(text, filename, **options)
    assert translate_source(result.output, filename, **options).output == result.output
    assert (result.output != text) == ("/rocm." in result.output)
    return "".join(line for line in result.output.splitlines(keepends=True) if "/rocm." not in line)


def reported(text, filename, **options):
    findings = translate_source(text, filename, **options).findings
    return [(finding.line, finding.code, finding.symbol) for finding in findings]
