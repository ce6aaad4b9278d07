"""Finds the feats in a move, by asking its game."""

from contextlib import suppress

from tuxedo.engine.catalog import AnyGame, Catalog
from tuxedo.engine.faults import guarded
from tuxedo.engine.seat import Played
from tuxedo.kit import POT, Feat, Refusal, Settled
from tuxedo.kit.events import Finished
from tuxedo.kit.reducer import replay


def feats_of(game: AnyGame) -> dict[str, Feat]:
    """By the id that a save knows each by. Under contract 1 the name `feats` was free for other uses."""
    declared = game.feats if game.contract > 1 and isinstance(game.feats, tuple | list) else ()
    return {f"{game.id}/{feat.id}": feat for feat in declared if isinstance(feat, Feat)}


def all_feats(catalog: Catalog) -> dict[str, Feat]:
    return {name: feat for game in catalog.games() for name, feat in feats_of(game).items()}


def feats_in(played: Played) -> dict[str, Feat]:
    game, view = played.before.game, played.before.view
    declared, settled, won = feats_of(game), list[Settled](), list[str]()
    for event in played.events if declared and played.ends_round else ():
        view = replay(view, event)
        if type(event) is Settled and event.stake.purse == POT:
            settled.append(event)
        elif type(event) is Finished and settled:
            with suppress(Refusal), guarded(game):  # The move stands, whatever becomes of its trophy.
                won += [f"{game.id}/{feat.id}" for feat in game.achieved(view, settled)]
            settled = []
    return {name: declared[name] for name in won if name in declared}
