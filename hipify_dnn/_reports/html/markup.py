"""Builds HTML. Whatever comes from a user passes through `text`."""

from html import escape

from hipify_dnn._reports.text import printable


def text(value: str) -> str:
    return escape(printable(value.replace("\t", "    ")))


def element(tag: str, *children: str, **attributes: str) -> str:
    """Children are markup. `class_` stands for `class`, and `aria_label` for `aria-label`."""
    listed = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{text(value)}"' for key, value in attributes.items()
    )
    return f"<{tag}{listed}>{''.join(children)}</{tag}>"
