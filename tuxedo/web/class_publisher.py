"""Tells each guest of a class about their own attempt, and the host and the screen about everybody's."""

import asyncio
from collections.abc import Mapping

from tuxedo.rooms import lesson
from tuxedo.rooms.classroom import Work
from tuxedo.rooms.door import Role
from tuxedo.rooms.room import Room
from tuxedo.text.class_commands import PupilCommands, pupil_commands
from tuxedo.text.door_commands import Links, RoomCommands
from tuxedo.text.teacher_commands import TeacherCommands
from tuxedo.web import class_state, page_state
from tuxedo.web.publisher import ClassFrame, Publisher
from tuxedo.web.visitor import Visitor, as_json

_SECONDS_BETWEEN_OVERVIEWS = 0.25
"""An overview takes in the whole class, so one is not made for every move."""


class ClassPublisher(Publisher):
    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._works: Mapping[str, Work] = room.classroom.works
        """As the guests were last told of them."""
        self._started, self._game = room.classroom.started, room.classroom.game
        self._public = ""
        self._changed = asyncio.Event()

    def commands_for(self, role: Role, name: str, links: Links, spoken: bool) -> RoomCommands:
        if role != "guest":
            return TeacherCommands(self._room, links, spoken, with_names=role == "host")
        return pupil_commands(self._room, name, links, spoken)

    async def publish(self) -> None:
        classroom = self._room.classroom
        self._send_away_the_kicked()
        public = as_json(class_state.room(classroom, self._room.door.locked))
        stirs_all, self._public = (public, classroom.game) != (self._public, self._game), public
        for visitor in list(self._visitors):
            has_moved = classroom.works.get(visitor.name) is not self._works.get(visitor.name)
            if not (stirs_all or has_moved or visitor in self._own_steps):
                continue
            if not visitor.wants_text:
                visitor.outbox.show("room", public)
            if isinstance(visitor.commands, PupilCommands):
                with self._telling(visitor):
                    self._tell_pupil(visitor, visitor.commands)
        classroom.steps, self._game = (), classroom.game
        self._works, self._started, self._own_steps = classroom.works, classroom.started, {}
        self._changed.set()
        if self._room.closed:
            self._show_everybodys_progress()

    async def catch_up(self) -> None:
        while True:
            await self._changed.wait()
            self._changed.clear()
            self._show_everybodys_progress()
            await asyncio.sleep(_SECONDS_BETWEEN_OVERVIEWS)

    def _tell_pupil(self, visitor: Visitor, commands: PupilCommands) -> None:
        classroom, outbox = self._room.classroom, visitor.outbox
        work = classroom.works[visitor.name]
        visitor.stamp = work.stamp
        if classroom.game != self._game:
            visitor.commands = commands = commands.at_the_next_evening(self._room)
            if visitor.wants_text:
                outbox.tell(commands.as_told(commands.opening()))
        if visitor.wants_text:
            if classroom.started and not self._started:
                outbox.tell(commands.as_told(commands.beginning()))
        elif work is not self._works.get(visitor.name) or visitor in self._own_steps:
            attempt = commands.catch_up()
            game = self._room.catalog.game_at(attempt.snapshot.view)
            outbox.show("you", as_json(class_state.you(attempt, work.stamp, game)))
            outbox.show("rules", page_state.rules(game))
            for name, update in classroom.steps:
                for said in page_state.news(update) if name == visitor.name else ():
                    outbox.tell(said)

    def _show_everybodys_progress(self) -> None:
        room = self._room
        if self.screen:
            names = tuple(sorted(room.classroom.works, key=str.casefold))
            self.screen.show(
                ClassFrame(lesson.overview(room.classroom), room.door.locked, room.closed, names)
            )
        for visitor in self._visitors:
            if visitor.role != "guest" and not visitor.wants_text:
                now = lesson.overview(room.classroom, with_names=visitor.role == "host")
                visitor.outbox.show("class", as_json(class_state.overview(now)))
