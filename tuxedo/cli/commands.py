"""Which command a line of words calls."""

COMMANDS = {
    "text": "play in lines of text, with the same pot",
    "host": "open a room, which friends join from their phones",
    "join": "play in a room, in lines of text",
    "results": "print the results of the latest room",
    "evenings": "list the season of evenings, or describe one",
    "odds": "say what each bet is worth; with no table, rank every bet in the house",
    "simulate": "play many rounds, away from the pot",
    "lab": "try betting systems and card counting",
    "ledger": "print the pot's history",
    "tables": "list what is installed, and what failed to load",
    "menu": "put the game in the desktop's menu",
}
TAKE_A_VALUE = ("--table", "--save", "--rule", "--seed", "--deal", "--evening", "--name")
QUESTIONS = {"-h", "--help", "--version"}


def command_at(words: list[str]) -> int | None:
    for index, word in enumerate(words):
        if word.lower() in COMMANDS and not (index and words[index - 1] in TAKE_A_VALUE):
            return index
    return None
