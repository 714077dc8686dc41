import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.support.toolchain import debian


@pytest.fixture(scope="module")
def browser():
    debian.install_missing({"chromium": "chromium"})
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def open_report(cli, browser):
    def open_page():
        cli("report", "src", "-o", "report.html")
        page, requests = browser.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(Path("report.html").resolve().as_uri())
        assert requests == [page.url]
        return page

    return open_page


def test_names_and_source_stay_text(project, open_report):
    page = open_report()
    assert page.locator("script, img, #injected").count() == 0
    assert project.replace("\n", "\\n") in page.inner_text(".diff summary")
    assert "Create(&h); // </span><b id=injected>" in "".join(page.locator(".added").all_inner_texts())
    assert page.locator(".tasks .badge").all_inner_texts() == ["error", "warning", "note"]
    page.click(".tasks summary")
    assert page.inner_text(".tasks mark") == "cudnnMakeFusedOpsPlan"


def test_shares_and_bars_of_a_large_project(write, open_report):
    for number in range(120):
        write(f"src/part{number % 30}/{number}.c", "cudnnSetStream(h, s);\n" * 3 + "cudnnAddTensor(h);\n")
    page = open_report()
    assert page.locator(".card b").all_inner_texts() == ["75%", "25%", "0%"]
    by_family, by_folder = page.locator(".chart").all()
    plain, bridged = (
        by_family.locator(f"span.{share}").bounding_box()["width"] for share in ("plain", "bridged")
    )
    assert plain == pytest.approx(3 * bridged, abs=2)
    assert by_folder.locator("th[scope=row]").last.inner_text() == "10 others"
    assert page.locator(".diff").count() == 120
    page.set_viewport_size({"width": 400, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 400
