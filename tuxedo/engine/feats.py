"""Finds the feats in a move, by asking its game."""

from collections.abc import Sequence
from contextlib import suppress

from tuxedo.client.snapshot import AnyView
from tuxedo.engine.catalog import AnyGame, Catalog
from tuxedo.engine.faults import guarded
from tuxedo.kit import Feat, Refusal, Settled
from tuxedo.kit.events import Event, Finished
from tuxedo.kit.reducer import replay


def feats_of(game: AnyGame) -> dict[str, Feat]:
    """By the id that a save knows each by."""
    return {f"{game.id}/{feat.id}": feat for feat in game.feats}


def all_feats(catalog: Catalog) -> dict[str, Feat]:
    return {name: feat for game in catalog.games() for name, feat in feats_of(game).items()}


def feats_in(game: AnyGame, view: AnyView, events: Sequence[Event]) -> dict[str, Feat]:
    """Those that a move brought to one player, given the view that they had before it."""
    declared, settled, won = feats_of(game), list[Settled](), list[str]()
    for event in events if declared and Finished in map(type, events) else ():
        view = replay(view, event)
        if type(event) is Settled and event.stake.purse == view.viewer:
            settled.append(event)
        elif type(event) is Finished and settled:
            with suppress(Refusal), guarded(game):  # The move stands, whatever becomes of its trophy.
                won += [f"{game.id}/{feat.id}" for feat in game.achieved(view, settled)]
            settled = []
    return {name: declared[name] for name in won if name in declared}
