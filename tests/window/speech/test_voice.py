"""The voice, with a stand-in for Prism. `.ci/speech` tries the real one."""

import sys
import time
from queue import SimpleQueue
from threading import Event, current_thread, main_thread
from types import SimpleNamespace

import pytest

from tuxedo.window.speech import voice
from tuxedo.window.speech.script import sentence


class Reader:
    def __init__(self):
        self.given, self.free, self.failures, self.connections = SimpleQueue(), Event(), 0, 0
        self.free.set()

    def create_best(self):
        self.connections += 1
        return self

    def output(self, words, interrupt):
        assert current_thread() is not main_thread()
        if self.failures:
            self.failures -= 1
            raise RuntimeError("Internal backend error")
        self.given.put((words, interrupt))
        self.free.wait()

    def stop(self):
        raise NotImplementedError


@pytest.fixture
def reader(monkeypatch):
    reader = Reader()
    monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=lambda: reader))
    yield reader
    reader.free.set()


def trouble_of(speaker):
    deadline = time.monotonic() + 30
    while not speaker.trouble and time.monotonic() < deadline:
        time.sleep(0.005)
    return speaker.trouble


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    speaker = voice.Voice()
    speaker.say("Hello.", True)
    assert 'pip install ".[speech]"' in trouble_of(speaker)


def test_a_reader_that_hangs_holds_nobody_up_and_is_then_spared_what_is_stale(reader):
    reader.free.clear()
    speaker = voice.Voice()
    speaker.say("One.", True)
    assert reader.given.get(timeout=30) == ("One.", True)
    for words, interrupt in (("Two.", False), ("Three.", True), ("Four.", False)):
        speaker.say(words, interrupt)
    reader.free.set()
    assert reader.given.get(timeout=30) == ("Three. Four.", True)


def test_a_reader_that_was_restarted_is_found_again_and_no_word_is_lost(reader):
    reader.failures = 1
    speaker = voice.Voice()
    speaker.say("One.", False)
    assert reader.given.get(timeout=30) == ("One.", False)
    assert (reader.connections, speaker.trouble) == (2, "")


def test_a_reader_that_is_gone_is_reported_and_heard_when_it_comes_back(reader):
    reader.failures = 2
    speaker = voice.Voice()
    speaker.say("One.", True)
    assert trouble_of(speaker) == voice.NO_READER
    speaker.say("Two.", True)
    assert reader.given.get(timeout=30) == ("Two.", True)


def test_words_reach_the_voice_without_what_it_would_refuse_or_misread():
    assert sentence("Faro  ·  Sal\0oon\ud800") == "Faro, Sal oon."
    assert sentence("AS wins with AH, -$5", names=["AS"]) == "AS wins with ace of hearts, minus $5."
