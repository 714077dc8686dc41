from hipify_dnn import translate_source


def output(source, filename="a.cpp", **options):
    """The translation, which must be free of errors and stay as it is in a second run."""
    result = translate_source(source, filename, **options)
    assert [finding for finding in result.findings if finding.severity == "error"] == []
    assert translate_source(result.output, filename, **options).output == result.output
    return result.output


def findings(source, filename="a.cpp", **options):
    found = translate_source(source, filename, **options).findings
    return [(finding.line, finding.severity, finding.code, finding.symbol) for finding in found]
