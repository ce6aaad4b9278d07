"""What the host's typed lines do in a class. The host has no table, so these are all that there is."""

from collections.abc import Callable
from typing import Any

from tuxedo.kit import Refusal, aloud, money, quoted
from tuxedo.rooms import lesson, results
from tuxedo.rooms.lesson import ClassOverview, Pupil
from tuxedo.rooms.room import Room
from tuxedo.text import help_replies
from tuxedo.text.door_commands import Links, door_commands, kick, links_in_words, switch


class TeacherCommands:
    def __init__(self, room: Room, links: Links, spoken: bool = False, with_names: bool = True) -> None:
        """The shared screen, which can only look, has no names unless the host shows them."""
        self._classroom, self._links, self._spoken, self._with_names = (
            room.classroom,
            links,
            spoken,
            with_names,
        )
        self.extra: dict[str, Any] = {}
        self.leaving = False
        self.last_reply: list[str] = []
        self._with_text: dict[str, Callable[[str], list[str]]] = {
            "kick": lambda name: [kick(room, name)],
            "hints": self._hints,
            "names": self._names,
        }
        self._bare = door_commands(room, self) | {
            "start": self._start,
            "next": lambda: self._next(room),
            "lesson": lambda: self._show(lesson_now=True),
            "progress": lambda: self._show(lesson_now=False),
            "choices": self._choices,
            "look": self._look,
            "": self._look,
            "players": lambda: [_pupil(it, self._now()) for it in self._now().pupils] or self._look(),
            "links": lambda: links_in_words(links),
            "pardon": lambda: self.last_reply,
            "help": lambda: help_replies.in_lines(help_replies.FOR_A_TEACHER, spoken),
            "quit": self._leave,
            "exit": self._leave,
        }

    def run_for_round(self, line: str, stamp: int) -> list[str]:
        return self.run(line)

    def run(self, line: str) -> list[str]:
        self.extra = {}
        word, _, text = line.strip().partition(" ")
        if (verb := word.lower()) in self._with_text:
            return self._with_text[verb](text)
        if verb not in self._bare:
            raise Refusal(f"A class has no command {quoted(word)}: help lists those that it has.")
        if text and verb != "help":
            raise Refusal(f"'{verb}' takes nothing after it.")
        return self._bare[verb]()

    def opening(self) -> list[str]:
        return [*self._look(), *links_in_words(self._links), "Type help for the commands."]

    def state(self) -> dict[str, Any]:
        now = self._now()
        players = [
            {
                "name": it.name,
                "cents": it.purse,
                "ready": it.finished,
                "connected": it.connected,
                "round": it.round,
            }
            for it in now.pupils
        ]
        no_table: dict[str, Any] = {
            "pot_cents": 0,
            "staked_cents": 0,
            "count": None,
            "moves": [],
            "stakes": [],
        }
        return no_table | {
            "players": players,
            "room": {"phase": now.phase, "rounds": now.rounds, "par": now.par},
        }

    def as_told(self, lines: list[str]) -> list[str]:
        return list(map(aloud, lines)) if self._spoken else lines

    def _now(self) -> ClassOverview:
        return lesson.overview(self._classroom, self._with_names)

    def _look(self) -> list[str]:
        now = self._now()
        joined, finished = len(now.pupils), sum(pupil.finished for pupil in now.pupils)
        lines = [f"{now.name}. {now.task}"]
        if now.phase == "gathering":
            return [
                *lines,
                f"{joined} {'has' if joined == 1 else 'have'} joined. Type start to let them play.",
            ]
        lines.append(f"{finished} of {joined} {'has' if finished == 1 else 'have'} finished.")
        if now.lesson:
            lines += [now.lesson.summary, f"Choices cost {100 * now.lesson.mean_cost:.1f} points on average."]
            if mistake := now.lesson.mistake:
                made = f"The commonest mistake, made by {mistake.pupils}: {mistake.name.lower()}."
                lines += [made, mistake.example, mistake.reason]
        return [*lines, f"The idea: {now.idea}"] if now.idea else lines

    def _start(self) -> list[str]:
        if self._classroom.started:
            raise Refusal("The class has already started.")
        self._classroom.started = True
        return ["The class has started. Anybody who joins later begins at once."]

    def _next(self, room: Room) -> list[str]:
        room.save()  # What the file holds now is kept as this evening's results.
        self._classroom.go_on()
        return self._look()

    def _show(self, lesson_now: bool) -> list[str]:
        if lesson_now and not any(work.mark.finished for work in self._classroom.works.values()):
            raise Refusal("Nobody has finished yet, so there is no lesson to show.")
        self._classroom.shows_lesson = lesson_now
        return self._look()

    def _hints(self, text: str) -> list[str]:
        self._classroom.hints = switch(text)
        return [
            "Hints are allowed. Taking one costs the stars." if self._classroom.hints else "Hints are off."
        ]

    def _names(self, text: str) -> list[str]:
        self._classroom.shows_names = switch(text)
        return [f"The shared screen {'shows' if self._classroom.shows_names else 'hides'} the names."]

    def _choices(self) -> list[str]:
        choices = results.of_choices(self._classroom)
        self.extra = {"csv": choices.as_csv()}
        return choices.in_lines()

    def _leave(self) -> list[str]:
        self.leaving = True
        return ["The room stays open. Good night."]


def _pupil(pupil: Pupil, now: ClassOverview) -> str:
    how = ("won" if pupil.won else "lost") if pupil.finished else f"round {pupil.round + 1} of {now.rounds}"
    return f"{pupil.name}, {money(pupil.purse)}, {how}{', away' * (not pupil.connected)}."
