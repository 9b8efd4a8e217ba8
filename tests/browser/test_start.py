"""Starting: what the table does meanwhile, Python's stored memory, and Apple's devices."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import IPHONE, MAC, in_worker, link, safari

DEAL = link("klondike", deal=1)
STORED_MEMORY = """async () => {
  const name = (await caches.keys()).find((name) => name.includes("memory"));
  const cache = name && await caches.open(name);
  const [key] = cache ? await cache.keys() : [];
  return key && { cache, key, bytes: new Uint8Array(await (await cache.match(key)).arrayBuffer()) };
}"""
# Notes whether the worker compiles wasm-gc, and whether it starts afresh and so stores its memory.
WATCH = in_worker(
    """self.seen = new Set();
    const note = (bytes) => /trampoline_call|JsvError_Check/.test(new TextDecoder().decode(bytes))
        && seen.add("wasm-gc");
    const { compile, Module } = WebAssembly, { put } = Cache.prototype;
    WebAssembly.compile = (bytes) => (note(bytes), compile(bytes));
    WebAssembly.Module = new Proxy(Module, { construct: (_, [b]) => (note(b), new Module(b)) });
    Cache.prototype.put = async function (...parts) {
        await put.apply(this, parts); seen.add("stored"); };"""
)


def seen(player):
    return set(player.page.workers[-1].evaluate("[...seen]"))


def wait_until_stored(player):
    player.page.workers[-1].evaluate(
        """async () => { while (!seen.has("stored"))
            await new Promise((r) => setTimeout(r, 20)); }"""
    )


def test_before_python_is_up_the_table_shows_a_move_or_is_seen_to_wait(player):
    player.open(DEAL)
    held = []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    table = player.reload("loading").page.locator("#table")
    player.card("AS").dblclick()
    expect(player.card("AS", "S")).to_be_visible()
    expect(table).not_to_have_attribute("aria-busy", "true")
    player.pile("s").click()
    expect(table).to_have_attribute("aria-busy", "true")
    player.pile("s").click()
    expect(player.page.get_by_text("Getting the game ready")).to_be_visible()
    player.page.locator('[data-at="1"]').click()
    expect(player.status).to_contain_text("Picked up")
    expect(player.status).not_to_contain_text("nowhere")
    held[0].continue_()
    player.wait().expect_moves(2)
    expect(table).not_to_have_attribute("aria-busy", "true")


def test_a_reload_before_python_answers_shows_the_table_as_it_was_left(player):
    table = player.open(DEAL).page.locator("#table")
    player.page.evaluate("() => { Worker.prototype.postMessage = () => {}; }")
    player.page.route("**/*.wasm", lambda _: None)
    player.card("AS").dblclick()
    left = player.table()
    assert left["S"] == ["AS"]
    assert player.reload("loading").table() == left
    expect(table).not_to_have_attribute("aria-busy", "true")
    player.pile("s").click()
    assert player.reload("loading").table() == left
    expect(table).to_have_attribute("aria-busy", "true")
    player.pile("s").click()
    player.page.unroute("**/*.wasm")
    player.reload().expect_moves(2)


def test_a_tab_that_has_yet_to_catch_up_with_another_does_not_reload_to_its_old_table(new_player):
    slow = new_player().open(DEAL)
    other = new_player(beside=slow).open(DEAL)
    slow.page.route("**/*.wasm", lambda _: None)
    slow.reload("loading").page.evaluate(
        """() => addEventListener("storage", ({ key }) => {
            window.heard ||= key.endsWith("page/3/table"); })"""
    )
    other.card("AS").dblclick()
    other.expect_moves(1)
    slow.page.wait_for_function("() => window.heard")
    expect(slow.reload("loading").card("AS", "7")).to_have_count(0)


def test_a_return_starts_from_stored_memory_and_afresh_if_that_is_damaged(new_player):
    player = new_player(script=WATCH).open()
    wait_until_stored(player)
    deals = set()
    for _ in range(2):
        player.reload().press("New game")
        player.press("Can I still win?")
        expect(player.verdict).to_be_visible()
        assert "stored" not in seen(player)
        deals.add(player.root.get_attribute("data-deal"))
    assert len(deals) == 2

    # One byte changed; then bytes that pass the checksum, and that Pyodide refuses.
    for damage in ("(bytes[9_000_000] ^= 1, bytes)", "new Uint32Array([16, 16])"):
        player.page.evaluate(
            f"""async () => {{ const {{ cache, key, bytes }} = await ({STORED_MEMORY})();
                await cache.put(key, new Response({damage})); }}"""
        )
        player.reload()
        wait_until_stored(player)
    player.pile("s").click()
    player.expect_moves(1)


@pytest.mark.parametrize(
    ("agent", "touch_points", "uses_gc"),
    [
        (IPHONE, 5, False),
        (MAC, 5, False),
        (MAC, 0, True),
        (safari("iPhone; CPU iPhone OS 18_6 like Mac OS X", "26.0"), 5, True),
    ],
    ids=["iOS 18", "iPadOS 18", "macOS", "iOS 26"],
)
def test_wasm_gc_is_not_compiled_where_it_crashes_the_tab(agent, touch_points, uses_gc, new_player):
    touch = f'Object.defineProperty(navigator, "maxTouchPoints", {{ value: {touch_points} }});'
    player = new_player(script=touch + WATCH, user_agent=agent).open(DEAL)
    assert ("wasm-gc" in seen(player)) == uses_gc
    if agent == IPHONE:
        wait_until_stored(player)
        player.reload().press("Coach")
        expect(player.page.locator("[data-chance]")).to_be_visible()
        assert seen(player) == set()
