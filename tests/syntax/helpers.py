from hipify_dnn._core.settings import Settings
from hipify_dnn._core.translation import Source
from hipify_dnn._translate.unit import Unit
from hipify_dnn._translate.vocabulary import vocabulary_for


def unit_of(code):
    return Unit(Source("a.cu", code.encode()), Settings(), vocabulary_for(Settings()))
