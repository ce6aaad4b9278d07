import pygame
import pytest


class Player:
    """Has the keyboard and the voice. Each action waits until all is still, and gives what was heard."""

    def __init__(self, driver, ear):
        self.driver, self._ear = driver, ear
        self.first_words = self.listen()

    def listen(self):
        self.driver.rest()
        self.driver.rest()
        return self._ear.take()

    def press(self, keys):
        self.driver.press(keys.lower())
        return self.listen()

    def ask(self, letter):
        self.driver.press(letter.lower(), pygame.KMOD_LCTRL)
        return self.listen()

    def type(self, text):
        self.driver.post(pygame.TEXTINPUT, text=text)
        return self.listen()


@pytest.fixture
def blind(sit, ear):
    return lambda *where, **settings: Player(sit(*where, **{"speech": True, "speed": 5} | settings), ear)
