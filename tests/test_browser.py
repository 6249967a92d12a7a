"""The pages in a real Chromium. Without one these tests skip, unless TIECAST_CHROMIUM names the one to use."""

import os
import shutil
from threading import Thread

import pytest
from helpers import LIST_QUERY, papers
from playwright.sync_api import expect, sync_playwright

from tiecast.web import serving

CHROMIUM = os.environ.get("TIECAST_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
MARKUP = "<img src=x onerror=alert(1)>"

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


@pytest.fixture
def site(network, cypher):
    works = [(f"hub {id}", 2020, f"Coral reefs of {id}") for id in ("pid/%2F1", "pid/2", "..")]
    table = papers(*works, ("pid/2 far", 2021, "Coral reefs at night"), ("far", 2021, "Desert sand"))
    names = {"hub": "Hub Heron", "pid/%2F1": "Zoë Wren", "pid/2": "Teal Ibis", "..": "Dot Dodo", "far": "Far Finch"}
    network.load(table.assign(authors=[[names[id] for id in ids] for ids in table.author_ids]))
    network.score(method="adamic-adar")
    cypher("MATCH (s:Scholar {id: '..'}) SET s.name = s.name + ' ' + $words", words=MARKUP)
    with serving.listen() as listener:
        server = serving.server(network)
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        yield serving.url(listener)
        server.should_exit = True
        thread.join()


@pytest.fixture
def page(browser, site):
    """It fails a test whose pages log an error, break the security policy, or ask another host."""
    faults = []
    with browser.new_context(base_url=site) as context:
        page = context.new_page()
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: request.url.startswith(site) or faults.append(request.url))
        yield page
    assert faults == []


def press(page, target):
    """Tabs to it, and presses Enter."""
    expect(target).to_be_visible()
    for _ in range(40):
        page.keyboard.press("Tab")
        if target.evaluate("one => one === document.activeElement"):
            assert target.evaluate("one => getComputedStyle(one).outlineStyle") == "solid"
            return page.keyboard.press("Enter")
    pytest.fail("The keyboard does not reach it.")


def test_search_open_and_dismiss_by_keyboard(page, cypher):
    assert {row[0] for row in cypher(LIST_QUERY, id="pid/%2F1")} == {"pid/2", ".."}
    page.goto("/")
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("wren zoe")
    expect(page.locator("#results")).to_contain_text("wren zoe")
    press(page, page.get_by_role("link", name="Zoë Wren"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Zoë Wren")
    expect(page.locator("#reading")).to_contain_text("Coral reefs at night")

    press(page, page.get_by_role("link", name="Skip to the content"))
    expect(page.get_by_role("main")).to_be_focused()
    press(page, page.get_by_role("button", name="Dismiss Teal Ibis"))
    expect(page.locator("#notice")).to_be_focused()
    expect(page.locator("#suggestions")).not_to_contain_text("Teal Ibis")
    assert [row[0] for row in cypher(LIST_QUERY, id="pid/%2F1")] == [".."]

    page.locator(".picture.wide a.suggested circle").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Dot Dodo {MARKUP}")


def test_pages_fit_a_phone_and_two_people_can_be_chosen(page):
    page.set_viewport_size({"width": 340, "height": 700})
    for path in ("/", "/search?q=coral", "/scholars/hub", "/experts?text=coral", "/operations", "/pair"):
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 340, path
    for label, name in (("The first person", "Zoë Wren"), ("The second person", "Teal Ibis")):
        page.get_by_label(label).fill(name)
        page.get_by_role("link", name=name).click()
    expect(page.get_by_role("heading", level=3, name="Hub Heron")).to_be_visible()


def test_it_works_without_scripts(browser, site):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(site)
        page.get_by_role("searchbox").fill("zoe")
        page.keyboard.press("Enter")
        page.get_by_role("link", name="Zoë Wren").click()
        page.get_by_role("link", name="Show the reading list").click()
        expect(page.get_by_role("link", name="Coral reefs at night")).to_be_visible()
