"""Opens a real room, and works its page in Chromium as a guest would. It needs the `browser` extra."""

import re
import socket
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from playwright.sync_api import Browser, BrowserContext, Locator, Page, expect, sync_playwright

HOST_NAME = "room.test"
"""Browsers trust 127.0.0.1 as they do https. Under any other name a page has only what a phone would."""
UPRIGHT, ON_ITS_SIDE, DESKTOP = (360, 640), (640, 360), (1280, 720)
PATIENCE_MS = 30_000


@contextmanager
def chromium() -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        mapping = f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND"
        yield playwright.chromium.launch(executable_path="/usr/bin/chromium", args=[mapping])


class HostedRoom:
    """`tuxedo host`, in a process of its own, with its files in `folder`."""

    def __init__(self, folder: Path, *arguments: str, window: bool = False) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.url, self._folder = f"http://{HOST_NAME}:{port}/", folder
        where = ["--listen", f"127.0.0.1:{port}", "--url", self.url, "--save", str(folder / "save.toml")]
        self._command = [sys.executable, "-m", "tuxedo", "host", *arguments, *where]
        self._command += [] if window else ["--no-window"]

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        self._process = subprocess.Popen(
            self._command, cwd=self._folder, stdout=subprocess.PIPE, encoding="utf-8"
        )
        assert self._process.stdout
        told = ""
        while len(links := re.findall(r"http://\S+#\S+", told)) < 3:
            told += (line := self._process.stdout.readline())
            assert line, f"The room did not open: {told}"
        self.link, self.screen_link, self.host_link = links
        (self.code,) = re.findall(r"the code (\w+)", told)

    def type(self, link: str, name: str, lines: Sequence[str]) -> None:
        """Come in by `tuxedo join`, type these lines, and leave."""
        own = link.replace(HOST_NAME, "127.0.0.1")
        command = [sys.executable, "-m", "tuxedo", "join", own, *["--name", name] * bool(name)]
        typed = "".join(f"{line}\n" for line in lines)
        subprocess.run(command, cwd=self._folder, input=typed, text=True, capture_output=True, check=True)

    def kill(self) -> None:
        self._process.kill()
        self._process.communicate()


class Phone:
    """One tab. Whatever goes wrong in its scripts, or breaks its security policy, is noted in `faults`."""

    def __init__(self, context: BrowserContext) -> None:
        self.page: Page = context.new_page()
        self.faults: list[str] = []
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note)

    @classmethod
    def new(cls, browser: Browser, size: Sequence[int] = UPRIGHT, **options: Any) -> Self:
        """In a browser that remembers nothing of any other."""
        return cls(
            browser.new_context(viewport={"width": size[0], "height": size[1]}, has_touch=True, **options)
        )

    def open(self, link: str) -> Self:
        self.page.goto(link)
        return self

    def join(self, link: str, name: str) -> Self:
        self.open(link).give_name(name)
        return self

    def give_name(self, name: str) -> None:
        self.page.get_by_label("Your name").fill(name)
        self.page.keyboard.press("Enter")
        self.page.locator(".purse").wait_for()

    def button(self, label: str) -> Locator:
        """The one whose name is `label`, or begins with it and goes on to say more."""
        details = r"| with no| [$\d]| tap to| buys"
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return within.get_by_role("button", name=re.compile(rf"^{re.escape(label)}($|, {details})"))

    def tap(self, *labels: str) -> None:
        """As a person does, it waits for each to be open and to have stopped changing."""
        for label in labels:
            self.settled(label).tap()

    def settled(self, label: str) -> Locator:
        return self.button(label).and_(self.page.locator(":not([data-fresh], [aria-disabled])")).first

    def resize(self, size: Sequence[int]) -> None:
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def _note(self, message: Any) -> None:
        room_has_gone = "WebSocket connection" in message.text or "net::ERR_CONNECTION" in message.text
        if message.type == "error" and not room_has_gone:
            self.faults.append(message.text)
