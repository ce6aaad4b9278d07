"""The ordinary ways of making one of a game's own moves, read by what its offer says of itself."""

from tuxedo.client.snapshot import Snapshot
from tuxedo.kit import Message, Offer, Refusal, Shorthand, joined
from tuxedo.kit.messages import outline
from tuxedo.text.plain import house, words
from tuxedo.text.plain.words import Words

_OPTIONAL_ENDINGS = ("me", "it", "in", "card", "cards", "again", "dealer", "game")
_BETWEEN_BLANKS = ("the", "and", "then", "of", "with", "for")


def other_words(offer: Offer, snapshot: Snapshot) -> list[str]:
    """What else may be typed for its verb."""
    phrases = [" ".join(words.of(said)) for said in _phrases(offer)]
    phrases += [offer.verb[0]] if _meanings_of_letter(offer.verb[0], snapshot) == [offer.verb] else []
    return [phrase for phrase in dict.fromkeys(phrases) if phrase != offer.verb]


def made(line: str, snapshot: Snapshot) -> str:
    """The command for the one offer that the line can mean, or empty."""
    said = words.of(line)
    if len(said) == 1 and len(said[0]) == 1 and (meanings := _meanings_of_letter(said[0], snapshot)):
        if meanings[1:]:
            raise words.ambiguous(meanings)
        return meanings[0]
    found = {
        offer: command for offer in snapshot.options.offers if (command := _command(line, offer, snapshot))
    }
    if (open_now := [found[offer] for offer in found if not snapshot.why_not(offer)])[1:]:
        raise words.ambiguous(open_now)
    return next(iter(open_now or found.values()), "")


def example(offer: Offer) -> str:
    return joined([offer.verb, *(blank.default or placeholder(blank.name) for blank in offer.blanks)], " ")


def placeholder(name: str) -> str:
    """`AMOUNT`, which a voice would spell out if it were given the capitals."""
    return joined([Shorthand(name.upper(), name)])


def _phrases(offer: Offer) -> list[str]:
    passing = house.PASSING if offer.verb == "pass" else ()
    return [offer.verb, outline(offer.label), *offer.aliases, *passing]


def _meanings_of_letter(letter: str, snapshot: Snapshot) -> list[str]:
    """A move's initial stands for it where that is its key too. Whatever else has that key is its rival."""
    offers = [
        offer
        for offer in snapshot.options.offers
        if offer.verb[0] == letter and (offer.key.lower() == letter or offer.verb == "deal")
        if not (offer.blanks or offer.deliberate)
    ]
    rivals = [
        offer.verb
        for offer in snapshot.open_offers()
        if offer.key.lower() == letter and not any(blank.required for blank in offer.blanks)
    ]
    spots = [
        spot for spot in snapshot.open_spots() if letter in ("b", spot.key.lower(), spot.copper_key.lower())
    ]
    rivals += [Message("bet {} {}", spot.name, placeholder("amount")) for spot in spots[:1]]
    return list(dict.fromkeys([*(offer.verb for offer in offers), *rivals])) if offers else []


def _command(line: str, offer: Offer, snapshot: Snapshot) -> str:
    phrases = [words.gist(words.of(phrase)) for phrase in _phrases(offer)]
    if not offer.blanks:
        said = words.gist(words.of(line))
        # `Take it` is also `take`, and `hit` is also `hit me`.
        heads = [said[:cut] for cut in range(1, len(said) + 1) if set(said[cut:]) <= set(_OPTIONAL_ENDINGS)]
        return offer.verb if any(head in phrases for head in [*heads, [*said, "it"]]) else ""
    typed = line.split()
    for cut in range(len(typed), 0, -1):
        head = words.of(" ".join(typed[:cut]))
        if words.gist(head) in phrases and head[-1] not in words.ARTICLES:
            rest = "".join(line.split(maxsplit=cut)[cut:])
            said = words.of(f" {rest}")
            filled = _filled(said, offer, snapshot)
            # As in a bet, the command's own shape takes only figures.
            is_strict = head == [offer.verb] and not offer.blanks[1:]
            if is_strict and said != filled == [*map(words.figured, said)]:
                filled = None
            return _checked_command(line, offer, rest if filled is None else " ".join(filled))
    if offer.blanks[1:]:
        return ""
    said = _verb_elsewhere(words.of(line), offer)
    filled = _filled(said, offer, snapshot)
    after_default = said[:1] == [offer.blanks[0].default] and said[0].isalpha() and not said[-1].isalpha()
    if after_default and not filled:
        filled = said  # The game may know more after its default than its blank says: `quick 3 x5`.
    return f"{offer.verb} {' '.join(filled)}" if filled else ""


def _verb_elsewhere(said: Words, offer: Offer) -> list[str]:
    """What fills a single blank in `quick pick`, `5 draws`, `quick` or a row of numbers."""
    (blank,) = offer.blanks
    said = [word for word in said if word not in ("take", *words.ARTICLES)]
    if said and said[0].replace("-", "") == blank.default + offer.verb:
        return [blank.default, *said[1:]]
    if said.count(offer.verb) == 1:
        return [word for word in said if word != offer.verb]
    by_default = blank.default.isalpha() and not blank.required and said[:1] == [blank.default]
    numbers = " ".join(said).replace(",", " ").split()
    is_row = "numbers" in blank.name and numbers[1:] and all(map(str.isdecimal, numbers[:2]))
    return said if by_default or is_row else []


def _filled(said: Words, offer: Offer, snapshot: Snapshot) -> list[str] | None:
    """The words as the blanks spell them, in the order typed; `None` if any is not one that they know."""
    blanks = offer.blanks
    if any(it.required and not it.choices and not it.default.isdecimal() for it in blanks):
        return None  # It takes a name, which must stay as it was typed.
    choices = {word.lower(): word for it in blanks for choice in it.choices for word in choice.split()}
    known = {spot.label.lower(): spot.name for spot in snapshot.options.spots if spot.name.lower() in choices}
    known |= choices | {it.default.lower(): it.default for it in blanks}
    names = [word for blank in blanks for word in blank.name.lower().split()]
    filled, before = list[str](), ""
    while said:
        size = next((size for size in range(len(said), 1, -1) if words.amount(said[:size])), 1)
        phrase, said = said[:size], said[size:]
        if amount := words.amount(phrase):
            # Beside other blanks a sum of money keeps its sign, so that it cannot be taken for a rank.
            is_money = blanks[1:] and (before == "for" or phrase[-1].startswith("dollar"))
            filled.append(f"${amount.lstrip('$')}" if is_money else amount)
        elif phrase[0] in known:
            filled.append(known[phrase[0]])
        elif phrase[0] not in (*_BETWEEN_BLANKS, *names[len(filled) :][:1]):
            return None
        before = phrase[0]
    # Nor is a rank taken for money: `call five, nine and ten` may be three cards.
    is_a_choice = blanks[-1].default.isdecimal() and filled[len(blanks) :] and filled[-1].lower() in choices
    return None if is_a_choice and blanks[1:] else filled


def _checked_command(line: str, offer: Offer, text: str) -> str:
    """A command fills an empty blank with its default, but plain words are never given a sum of money."""
    command = f"{offer.verb} {text}".strip()
    left_out = offer.blanks[len(text.split()) :]
    guessed = any(blank.default.isdecimal() and not blank.required for blank in left_out)
    if guessed and not offer.closed and command.lower() != line.lower():
        raise Refusal(f"Say how much, as in: {example(offer)}.")
    return command
