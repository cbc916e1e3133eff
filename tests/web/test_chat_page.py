import base64
import threading

import pytest
from playwright.sync_api import expect

from tests.support.model import HANG, answer
from tests.support.page import IN_FIREFOX, confirm, png, press
from tests.support.team import appends

HOSTILE = "<img src=x onerror=alert(1)> [a](javascript:alert(2)) ![b](http://127.0.0.1:1/b.png)"
ASKS_BEFORE_LEAVING = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
HAND_OVER = """(target, [kind, name, type, bytes]) => {
  const files = new DataTransfer();
  files.items.add(new File([new Uint8Array(bytes)], name, { type }));
  const options = { bubbles: true, cancelable: true, clipboardData: files, dataTransfer: files };
  target.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
}"""
LINES_OF_TEXT = (
    "cell => { const text = new Range(); text.selectNodeContents(cell); return text.getClientRects().length }"
)


def open_chat(page, ui):
    page.goto(f"{ui.url}#chat")
    field = page.get_by_label("Message")
    expect(field).to_be_focused()
    return field


def texts(ui):
    return [message["text"] for message in ui.get("chat")["messages"]]


def test_a_mention_by_keyboard_is_typed_at_and_answered_in_markdown(world, ui, page):
    gate = threading.Event()
    reply = f"**Yes** {HOSTILE}\n\n| a | b |\n|--|--:|\n| 1 | 2 |\n\n```html\n<b>code</b>\n```"
    world.model.script("codex", {"until": gate, **answer(reply)})
    field = open_chat(page, ui)
    page.keyboard.type("@c")
    expect(page.get_by_role("option")).to_contain_text(["@claude", "@codex"])
    for key in ("ArrowDown", "Enter", "Shift+Enter"):
        page.keyboard.press(key)
    page.keyboard.type("and @")
    page.keyboard.press("Escape")
    expect(page.get_by_role("listbox")).to_be_hidden()
    expect(field).to_have_value("@codex \nand @")
    page.keyboard.press("Enter")
    expect(page.locator(".typing")).to_contain_text("Codex is typing")
    expect(page.locator(".delivery")).to_have_text("Codex is answering")
    gate.set()
    expect(page.locator(".delivery")).to_have_text("Codex answered")
    said = page.locator("[data-from=codex] .prose")
    expect(said.locator("strong, td.right, pre")).to_have_text(["Yes", "2", "<b>code</b>"])
    expect(said).to_contain_text("<img src=x onerror=alert(1)> [a](javascript:alert(2))")
    assert page.locator("main img, .typing").count() == 0


@pytest.mark.skipif(IN_FIREFOX, reason="a script cannot put a file in its paste event")
def test_pasted_and_dropped_images_reach_the_agent(world, ui, page):
    red, blue = png(), png((0, 0, 200))
    field = open_chat(page, ui)
    field.evaluate(HAND_OVER, ["paste", "red.png", "image/png", list(red)])
    for name, kind, content in (("b.png", "png", blue), ("c.png", "png", red), ("d.svg", "svg+xml", b"<svg/>")):
        page.locator(".messages").evaluate(HAND_OVER, ["drop", name, f"image/{kind}", list(content)])
    expect(page.locator(".attachments")).to_contain_text("d.svg is not a PNG")
    page.get_by_label("Remove c.png").click()
    page.get_by_role("link", name="Board").click()
    assert page.evaluate(ASKS_BEFORE_LEAVING)
    page.get_by_role("link", name="Chat").click()
    field.fill("@claude what are these?")
    field.press("Enter")
    expect(page.locator(".delivery")).to_have_text("Claude answered")
    expect(page.locator(".images img")).to_have_count(2)
    assert not page.evaluate(ASKS_BEFORE_LEAVING)
    expect(page.locator(".images img").last).to_have_js_property("naturalWidth", 32)
    assert [world.model.saw("claude").count(base64.b64encode(image).decode()) for image in (red, blue)] == [1, 1]


@pytest.mark.skipif(IN_FIREFOX, reason="its driver has no input method")
def test_the_enter_that_ends_a_composition_sends_nothing(ui, page):
    field = open_chat(page, ui)
    input_method = page.context.new_cdp_session(page)
    input_method.send("Input.imeSetComposition", {"text": "にほん", "selectionStart": 3, "selectionEnd": 3})
    input_method.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13})
    input_method.send("Input.insertText", {"text": "日本"})
    # As Safari does it: the composition has ended already.
    input_method.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229})
    expect(field).to_have_value("日本")
    field.press("Enter")
    expect(page.locator(".prose")).to_have_text("日本")
    assert texts(ui) == ["日本"]


@pytest.mark.skipif(IN_FIREFOX, reason="its driver does not show a request's body")
def test_a_message_whose_receipt_was_lost_is_kept_and_posted_once(ui, page):
    field = open_chat(page, ui)
    expect(page.get_by_text("Ask both agents")).to_be_visible()

    def lose_receipt(route):
        if route.request.method == "GET":
            return route.continue_()
        ui.post("chat", **route.request.post_data_json)
        return route.abort()

    page.route("**/api/chat", lose_receipt)
    field.fill("Once")
    field.press("Enter")
    expect(page.locator(".outgoing")).to_contain_text("Not sent")
    page.unroute("**/api/chat")
    page.reload()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".message")).to_have_count(1)
    expect(page.locator(".outgoing")).to_have_count(0)
    assert texts(ui) == ["Once"]


def test_earlier_history_loads_in_place_and_a_draft_survives_another_page(ui, page):
    for number in range(60):
        ui.post("chat", text=f"Message {number}")
    field = open_chat(page, ui)
    expect(page.get_by_text("Message 59")).to_be_in_viewport()
    expect(page.locator(".message")).to_have_count(50)
    page.get_by_role("button", name="Show earlier").click()
    expect(page.locator(".prose")).to_have_text([f"Message {number}" for number in range(60)])
    expect(page.get_by_text("Message 10")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Show earlier")).to_be_hidden()
    field.fill("A draft")
    for name in ("Usage", "Chat"):
        page.get_by_role("link", name=name).click()
    expect(field).to_have_value("A draft")


def test_a_waiting_message_is_withdrawn_and_never_reaches_the_agent(world, ui, page):
    world.model.script("codex", HANG, answer("Here."))
    field = open_chat(page, ui)
    for text in ("@codex first", "@codex my secret heron"):
        field.fill(text)
        field.press("Enter")
        expect(page.locator(".typing")).to_have_count(1)
    confirm(page, "Withdraw")
    expect(field).to_have_value("@codex my secret heron")
    confirm(page, "Stop", "Stop it")
    expect(page.locator(".delivery")).to_have_text(["Codex was stopped", "Withdrawn from Codex"])
    field.fill("@claude/@codex third")
    field.press("Enter")
    expect(page.locator(".delivery")).to_contain_text(["Claude answered", "Codex answered"])
    assert ["heron" in str(world.model.requests[agent]) for agent in ("claude", "codex")] == [False, False]
    assert "waits for nobody" in world.run("chat", "--withdraw", "1")["error"]


def test_no_refusal_loses_what_was_typed_and_a_loop_starts_only_when_confirmed(world, ui, page):
    world.model.script("codex", *appends("# done"))
    field = open_chat(page, ui)
    field.fill("é" * 20_000)
    field.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("limited to 32 KiB")
    page.reload()
    expect(field).to_have_value("é" * 20_000)
    field.fill("/loop Mend add")
    page.locator(".messages").evaluate(HAND_OVER, ["drop", "a.png", "image/png", list(png())])
    field.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("takes no image")
    press(page, "Close")
    page.get_by_label("Remove a.png").click()
    press(page, "Send")
    page.get_by_label("Task").fill("Mend add, gently")
    page.keyboard.press("Escape")
    assert (ui.get("jobs")["jobs"], field.input_value()) == ([], "/loop Mend add")
    confirm(page, "Send", "Start loop")
    expect(field).to_have_value("")
    expect(page.locator("[data-from=bridge]")).to_contain_text(["Mend add, gently", "is done. There were no checks"])


def test_a_chat_is_closed_and_read_again(ui, page):
    field = open_chat(page, ui)
    field.fill("| internationalisation | " + "a b " * 90 + "|\n|-|-|")
    field.press("Enter")
    expect(page.locator(".message footer")).to_contain_text("Nobody was asked")
    assert page.locator("th").first.evaluate(LINES_OF_TEXT) == 1
    press(page, "Close this chat")
    page.get_by_label("Summary").fill("Only a table")
    press(page, "Close chat")
    expect(page.locator(".message")).to_contain_text(["Only a table"])
    for name in ("Earlier chats", "Read chat 1"):
        press(page, name)
    expect(page.locator("dialog th").first).to_have_text("internationalisation")
