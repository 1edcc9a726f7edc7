import pytest

from knockbridge.harness import C64, Failure, expect
from knockbridge.harness.insight.trace import MOST_STEPS, Trace
from support import need_module, need_program

MARKUP = "</script><img src=x onerror=alert(1)>&amp;"


@pytest.fixture(scope="module")
def browser():
    chromium = need_program("chromium")
    with need_module("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, chromium_sandbox=False)


def test_a_person_steps_through_the_page_and_screen_text_stays_text(browser, tmp_path):
    path = tmp_path / "trace.html"
    with C64() as c64, pytest.raises(Failure) as failure, c64.trace(path):
        c64.run('10 print "{clr}{swlc}";:input a$:print "got "a$\n')
        c64.type("<b>hi</b>\r")
        expect(c64).to_show(MARKUP, seconds=0)
    assert failure.value.__notes__ == [f"trace: {path}"]

    page, events = browser.new_page(), []
    page.on("request", lambda request: events.append(request.url))
    page.on("pageerror", events.append)
    page.on("dialog", events.append)
    page.goto(path.as_uri())
    assert MARKUP in page.inner_text("#failure")
    assert page.inner_text("#step") == f'after expect "{MARKUP}"'
    assert page.text_content("#text").split("\n")[1].rstrip() == "got <b>hi</b>"
    assert page.evaluate("find('got <b>hi')")
    assert page.evaluate("document.images.length") == 1
    assert page.evaluate("picture.decode().then(() => picture.naturalWidth)") == 384

    last_picture = page.get_attribute("#picture", "src")
    page.get_by_role("button", name="run").click()
    assert page.text_content("#text").strip() == "?"
    assert page.get_attribute("#picture", "src") != last_picture
    page.keyboard.press("ArrowDown")
    assert page.inner_text("#step") == 'after type "<b>hi</b>{return}"'
    assert "".join(page.locator(".changed").all_text_contents()) == "<b>hi</b>got<b>hi</b>ready."
    page.keyboard.press("Home")
    assert "READY." in page.text_content("#text")
    assert events == [path.as_uri()]


def test_a_block_that_passes_leaves_no_page(c64, tmp_path):
    with c64.trace(tmp_path / "trace.html"):
        c64.wait()
    assert not list(tmp_path.iterdir())


def test_a_trace_keeps_only_the_last_steps(c64):
    trace = Trace(c64._driver)
    for _ in range(MOST_STEPS + 50):
        c64.advance(0)
    page = trace.html("long", "failed")
    assert page.count('"description"') == MOST_STEPS
    assert f'"number": {MOST_STEPS + 50},' in page
