"""NVIDIA's cudnn_frontend in a CMake build. A download of it is translated in its patch step."""

import re
from collections.abc import Sequence

from hipify_dnn._build_files.cmake.edits import put_before
from hipify_dnn._build_files.cmake.syntax import Command, value_of
from hipify_dnn._build_files.cmake.variables import Variables
from hipify_dnn._build_files.findings import NOT_REWRITTEN
from hipify_dnn._build_files.revision import Revision, Word
from hipify_dnn._core.shared_kinds import DOWNLOADED_FRONTEND

_FRONTEND = re.compile(rb"(?i)cudnn[-_]?f(?:rontend|e\b)")
_DOWNLOADERS = frozenset(
    b"fetchcontent_declare fetchcontent_populate externalproject_add cpmaddpackage cpmfindpackage "
    b"cpmdeclarepackage".split()
)
_LOCATIONS = frozenset(
    b"URL GIT_REPOSITORY SVN_REPOSITORY HG_REPOSITORY GITHUB_REPOSITORY GITLAB_REPOSITORY "
    b"BITBUCKET_REPOSITORY DOWNLOAD_COMMAND".split()
)
_KEYWORD = re.compile(rb"[A-Z]+(?:_[A-Z0-9]+)+|URL|NAME|VERSION|OPTIONS|SYSTEM|PREFIX|DEPENDS|TIMEOUT|QUIET")
_CPM_SHORTHAND = re.compile(
    rb"(?:(?P<site>gh|gl|bb):)?(?P<place>.+?)(?:@(?P<version>[^@#/:]+))?(?:#(?P<tag>[^@#]+))?"
)
_CPM_SITES = {b"gh": b"GITHUB_REPOSITORY", b"gl": b"GITLAB_REPOSITORY", b"bb": b"BITBUCKET_REPOSITORY"}
_PATCH, _PORT = b"PATCH_COMMAND", b"${ROCM_PORT_FRONTEND}"
_OWN_PROGRAMS = re.compile(rb"CUDNN_FRONTEND_BUILD_(?:SAMPLES|TESTS|UNIT_TESTS)")
_DOWNLOAD_HELP = "Use FetchContent or ExternalProject, or put it in the project, and translate again."


def translate_frontend(revision: Revision, variables: Variables, commands: Sequence[Command]) -> None:
    if revision.settings.plain or not _FRONTEND.search(revision.data):
        return
    for command in commands:
        name, values = command.name.text, command.values
        if name == b"option" and values[2:] == [b"ON"] and _OWN_PROGRAMS.fullmatch(values[0]):
            # Its samples ask for what the bridge refuses, and a project that holds it does not need them.
            revision.replace(*command.arguments[2][:2], b"${PROJECT_IS_TOP_LEVEL}")
        elif name in _DOWNLOADERS and (place := _frontend_place(variables, command)):
            _port_download(revision, command, place)
        elif _downloads_by_hand(command) and (place := _naming_frontend(variables, command.arguments)):
            revision.report(place, NOT_REWRITTEN, "This download of {} is not translated.", _DOWNLOAD_HELP)


def _naming_frontend(variables: Variables, words: Sequence[Word]) -> Word | None:
    texts = ((word, [word.text, *variables.expand(value_of(word))]) for word in words)
    return next((word for word, spellings in texts if any(map(_FRONTEND.search, spellings))), None)


def _frontend_place(variables: Variables, command: Command) -> Word | None:
    """The download's name or its address must name the frontend. Another project's options may too."""
    if _is_shorthand(command):
        return _naming_frontend(variables, command.arguments[:2])
    if _LOCATIONS.isdisjoint(command.values):
        return None
    places = [word for keyword in (*sorted(_LOCATIONS), b"NAME") for word in _values_of(command, keyword)]
    return _naming_frontend(variables, [*places, command.arguments[0]])


def _values_of(command: Command, keyword: bytes) -> list[Word]:
    if keyword not in command.values:
        return []
    rest = command.arguments[command.values.index(keyword) + 1 :]
    return rest[: next((index for index, it in enumerate(rest) if _KEYWORD.fullmatch(it.text)), len(rest))]


def _is_shorthand(command: Command) -> bool:
    return command.name.text == b"cpmaddpackage" and (
        len(command.values) == 1 or command.values[:1] == [b"URI"]
    )


def _downloads_by_hand(command: Command) -> bool:
    name, values = command.name.text, command.values
    is_process = name in (b"execute_process", b"add_custom_command", b"add_custom_target")
    return (name == b"file" and values[:1] == [b"DOWNLOAD"]) or (
        is_process and not {b"clone", b"wget", b"curl"}.isdisjoint(values)
    )


def _port_download(revision: Revision, command: Command, place: Word) -> None:
    if b"PATCHES" in command.values:
        message = "CPM's PATCHES leave no step in which {} could be translated."
        revision.report(place, NOT_REWRITTEN, message, "Apply them in a PATCH_COMMAND, and translate again.")
        return
    if revision.is_frozen and _PORT not in command.values:
        return
    put_before(revision, command, b"rocm_frontend_porter", [b"ROCM_PORT_FRONTEND"])
    own_patch = _values_of(command, _PATCH)
    if len(command.arguments) == 1:
        revision.replace(place.start, place.end, b" ".join((_long_form(value_of(place)), _PATCH, _PORT)))
    elif any(map(value_of, own_patch)):
        revision.insert(own_patch[-1].end, b" COMMAND " + _PORT)
    elif _PATCH in command.values:
        keyword = command.arguments[command.values.index(_PATCH)]
        revision.replace(keyword.end, [keyword, *own_patch][-1].end, b" " + _PORT)
    elif b"FIND_PACKAGE_ARGS" in command.values:  # It takes all that follows it.
        keyword = command.arguments[command.values.index(b"FIND_PACKAGE_ARGS")]
        revision.insert(keyword.start, b"%s %s " % (_PATCH, _PORT))
    else:
        revision.insert(command.arguments[-1].end, b" %s %s" % (_PATCH, _PORT))
    message = "The build downloads cudnn_frontend, and runs hipify-dnn on it."
    help = "Install hipify-dnn where the project is built."
    revision.report(place, DOWNLOADED_FRONTEND, message, help, even_if_rewritten=True)


def _long_form(shorthand: bytes) -> bytes:
    """What CPMAddPackage makes of a single argument. Its older releases take no other beside it."""
    parts = _CPM_SHORTHAND.fullmatch(shorthand)
    assert parts
    is_git = bool(parts["site"]) or parts["place"].endswith(b".git")
    settings = {
        _CPM_SITES.get(parts["site"], b"GIT_REPOSITORY" if is_git else b"URL"): parts["place"],
        b"VERSION": parts["version"],
        b"GIT_TAG" if is_git else b"URL_HASH": parts["tag"],
    }
    return b"".join(b'%s "%s" ' % it for it in settings.items() if it[1]) + b"EXCLUDE_FROM_ALL YES"
