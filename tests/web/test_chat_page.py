import base64
import threading

from playwright.sync_api import expect

from tests.support.model import HANG, answer
from tests.support.page import png

HOSTILE = "<img src=x onerror=alert(1)> [a](javascript:alert(2)) ![b](http://127.0.0.1:1/b.png)"
HAND_OVER = """(target, [kind, name, type, bytes]) => {
  const files = new DataTransfer();
  files.items.add(new File([new Uint8Array(bytes)], name, { type }));
  const options = { bubbles: true, cancelable: true, clipboardData: files, dataTransfer: files };
  target.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
}"""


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
    world.run("board", "decide", HOSTILE)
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
    expect(page.get_by_label("Board")).to_contain_text(HOSTILE)
    assert page.locator("main img, .typing").count() == 0


def test_pasted_and_dropped_images_reach_the_agent(world, ui, page):
    red, blue = png(), png((0, 0, 200))
    field = open_chat(page, ui)
    field.evaluate(HAND_OVER, ["paste", "red.png", "image/png", list(red)])
    for name, kind, content in (("b.png", "png", blue), ("c.png", "png", red), ("d.svg", "svg+xml", b"<svg/>")):
        page.locator(".messages").evaluate(HAND_OVER, ["drop", name, f"image/{kind}", list(content)])
    expect(page.locator(".attachments")).to_contain_text("d.svg is not a PNG")
    page.get_by_label("Remove c.png").click()
    field.fill("@claude what are these?")
    field.press("Enter")
    expect(page.locator(".delivery")).to_have_text("Claude answered")
    expect(page.locator(".images img")).to_have_count(2)
    expect(page.locator(".images img").last).to_have_js_property("naturalWidth", 32)
    assert [world.model.saw("claude").count(base64.b64encode(image).decode()) for image in (red, blue)] == [1, 1]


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


def test_an_answer_can_be_stopped_and_a_loop_starts_only_when_confirmed(world, ui, page):
    for agent in ("codex", "claude"):
        world.model.script(agent, HANG)
    field = open_chat(page, ui)
    field.fill("/loop Mend add")
    field.press("Enter")
    expect(page.get_by_role("button", name="Not now")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert ui.get("jobs")["jobs"] == []
    page.get_by_role("button", name="Send").click()
    page.get_by_role("button", name="Start loop").click()
    expect(field).to_have_value("")
    field.fill("@codex hello")
    field.press("Enter")
    page.get_by_role("button", name="Stop").click()
    expect(page.locator(".delivery")).to_have_text("Codex was stopped")
    page.get_by_role("link", name="View loop").click()
    expect(page.locator("h1")).to_have_text("Mend add")
    for control, state in (("Pause", "Pause requested"), ("Cancel loop", "Cancelled")):
        page.get_by_role("button", name=control).click()
        expect(page.locator(".head .pill")).to_have_text(state)
