"""The voice, with a stand-in for Prism. `.ci/speech` tries the real one."""

import sys
import time
from queue import SimpleQueue
from threading import Event, current_thread, main_thread
from types import SimpleNamespace

import pytest

from tuxedo.kit import Card, Message, money
from tuxedo.window.speech import voice
from tuxedo.window.speech.script import sentence


class Reader:
    """One of Prism's backends. It cannot be created, or speak, unless it is running."""

    rate = 0.5

    def __init__(self, name, running=True):
        self.name, self.running, self.speaking = name, running, False
        self.given, self.free, self.failures, self.connections = SimpleQueue(), Event(), 0, 0
        self.free.set()

    def output(self, words, interrupt):
        assert current_thread() is not main_thread()
        if self.failures or not self.running:
            self.failures = max(self.failures - 1, 0)
            raise RuntimeError("Internal backend error")
        self.given.put((words, interrupt))
        self.free.wait()

    def stop(self):
        raise NotImplementedError


class OneCore(Reader):
    """Each phrase replaces the one before, and is not reported as speech for a moment while it loads."""

    def __init__(self):
        self.name, self.running, self.connections, self.given = "OneCore", True, 0, SimpleQueue()
        self.states, self.cut_off, self.phrase = [], [], ""

    @property
    def speaking(self):
        return self.states.pop(0) if self.states else False

    def output(self, words, interrupt):
        self.cut_off += [self.phrase] * bool(self.states)
        self.phrase, self.states = words, [False, False, *[True] * len(words)]
        self.given.put((words, interrupt))

    def stop(self):
        self.states = []


class Context:
    """Its readers come best first."""

    def __init__(self, readers):
        self.readers, self.backends_count = readers, len(readers)

    def id_of(self, index):
        return 100 + index

    def create(self, backend):
        reader = self.readers[backend - 100]
        if not reader.running:
            raise RuntimeError("Backend not available")
        reader.connections += 1
        return reader

    def create_best(self):
        return self.create(next(100 + at for at, reader in enumerate(self.readers) if reader.running))


@pytest.fixture
def install(monkeypatch):
    def install(*readers):
        monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=lambda: Context(readers)))
        return readers

    return install


@pytest.fixture
def reader(install):
    (reader,) = install(Reader("NVDA"))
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


def test_a_screen_reader_takes_over_from_the_systems_voice_whenever_it_is_running(install):
    nvda, system = install(Reader("NVDA", running=False), Reader("SAPI"))
    speaker = voice.Voice()
    for turn, nvda.running in enumerate([False, False, True, False, True]):
        speaker.say(str(turn), True)
        assert (nvda if nvda.running else system).given.get(timeout=5) == (str(turn), True)
    assert (system.connections, speaker.trouble) == (2, "")


def test_a_voice_that_cannot_queue_finishes_each_phrase_unless_a_key_cuts_in(install):
    (onecore,) = install(OneCore())
    speaker, endless = voice.Voice(), "And so on. " * 1000
    for words in ("Won.", endless):
        speaker.say(words, False)
        assert onecore.given.get(timeout=30)[0].strip() == words.strip()
    speaker.say("Stale.", False)
    time.sleep(0.05)
    speaker.say("Key.", True)
    assert (onecore.given.get(timeout=30), onecore.cut_off) == (("Key.", True), [])


def test_a_key_empties_the_queue_of_a_voice_that_is_far_behind(install):
    (dispatcher,) = install(Reader("Speech Dispatcher"))
    speaker, queue = voice.Voice(), []
    dispatcher.stop = lambda: queue.pop(0)
    for _ in range(8):
        speaker.say("The banker draws the nine of spades. " * 20, False)
        queue.append(dispatcher.given.get(timeout=30))
    speaker.say("Key.", True)
    assert (dispatcher.given.get(timeout=30), queue) == (("Key.", True), [])


def test_words_reach_the_voice_without_what_it_would_refuse_or_misread():
    assert sentence("Faro, Sal\0oon\ud800") == "Faro, Sal oon."
    assert (
        sentence(Message("{} wins with {}, {}", "AS", Card(1, "H"), money(-500)))
        == "AS wins with ace of hearts, minus $5."
    )
