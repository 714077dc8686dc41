"""The step that takes the place of `translate_names` under `--plain`."""

from functools import partial

from hipify_dnn._translate.plain.enums import report_enum_numbers
from hipify_dnn._translate.plain.fields import translate_fields
from hipify_dnn._translate.plain.headers import make_up_for_headers
from hipify_dnn._translate.plain.knowledge import Knowledge
from hipify_dnn._translate.plain.merged import report_merged_twins
from hipify_dnn._translate.plain.names import translate_plainly
from hipify_dnn._translate.rules.names import translate_names
from hipify_dnn._translate.unit import Scan


def translate_names_plainly(scan: Scan) -> None:
    known = Knowledge(scan)
    translate_fields(known)
    report_enum_numbers(known)
    report_merged_twins(known)
    translate_names(scan, partial(translate_plainly, known))
    make_up_for_headers(scan)
