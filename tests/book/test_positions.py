"""The positions and exercises that each edition of the Viveka book places meet its quotas."""

import json
from collections import Counter
from decimal import Decimal

import chess
import pytest

from builder.compose.edition import open_edition
from builder.diagnostics import Report
from builder.files import bundled_root
from builder.formulas import QUADRANTS, PositionFeatures, phase, quadrant_of, rank_moves, rank_quadrants
from builder.inputs import Inputs
from builder.source.played import read_played
from builder.source.sources import Sources

ROOT = bundled_root()
EDITIONS = ("v1", "v2", "v3")
TEACHING = (
    "exchanges",
    "quadrants",
    "free-energy",
    "s-material",
    "s-check",
    "s-centre",
    "candidates",
    "club",
)

# In centipawns. The book calls a loss of under a third of a pawn harmless, and a whole pawn a real mistake.
HARMLESS = 33
CLEAR_MISTAKE = 100


@pytest.fixture(scope="module")
def sources():
    return Sources(Inputs(ROOT), Report())


@pytest.fixture(scope="module")
def editions(sources):
    return {name: open_edition(sources, name) for name in EDITIONS}


@pytest.fixture(scope="module")
def v3(editions):
    return editions["v3"]


@pytest.fixture(scope="module")
def everything(sources):
    return [sources.positions.named(name) for name in sources.positions.files]


def placed(edition, kind="position", chapter=None):
    """The edition's positions or exercises, with its own titles and candidates."""
    names = [name for each, name in edition.outline.numbers if each == kind]
    if chapter:
        (found,) = (each for each in edition.outline.chapters if each.id == chapter)
        names = [name for block in found.blocks if block.kind == kind + "s" for name in block.value]
    return [edition.sources.positions.named(n).in_edition(edition.lineage, edition.report) for n in names]


def first_printing(name):
    """The board of each position and exercise, by kind and id."""
    snapshot = json.loads((ROOT / "output/archive" / name / "1/snapshot.json").read_text(encoding="utf-8"))
    items = snapshot["positions"].items()
    return {(each["kind"], key): each["fen"] for key, each in items if each["kind"] != "diagram"}


def picks(edition, position, name="S"):
    """What the printed table picks."""
    return edition.scored(position, position.id).ranking(edition.formula(name)).best


def is_right(edition, position):
    chosen = picks(edition, position)
    return bool(chosen) and max(map(position.analysis.loss, chosen)) <= HARMLESS


def is_from_a_club(position):
    return (position.record.game.event or "").endswith("Lichess")


@pytest.mark.parametrize("name", EDITIONS)
def test_each_edition_has_a_hundred_distinct_positions(editions, name):
    worked, exercises = placed(editions[name]), placed(editions[name], "exercise")
    assert len(worked) == 100
    assert len({position.record.title for position in worked}) == 100
    assert len({position.board.epd() for position in worked + exercises}) == 100 + len(exercises)
    assert not editions[name].report.failed


@pytest.mark.parametrize("name", ["v1", "v2"])
def test_a_superseded_edition_keeps_the_positions_of_its_first_printing(editions, name):
    kinds = ("position", "exercise")
    today = {(kind, each.id): each.board.fen() for kind in kinds for each in placed(editions[name], kind)}
    assert today == first_printing(name)


def test_whatever_left_the_third_edition_is_in_another(editions):
    """Its web address then leads there."""
    kept = {name for edition in editions.values() for _, name in edition.outline.numbers}
    assert {name for _, name in first_printing("v3")} <= kept


def test_no_file_is_left_unused(sources, editions):
    used = {name for edition in editions.values() for _, name in edition.outline.numbers}
    assert set(sources.positions.files) <= used
    for folder in ("positions/analysis", "content/scores/positions"):
        assert {path.stem for path in (ROOT / folder).glob("*.json*")} <= set(sources.positions.files)


def test_the_third_edition_draws_on_many_sources(v3):
    worked = placed(v3)
    games = [position.record.game for position in worked]
    assert sum(game.event == "Dortmund" for game in games) <= 25
    assert sum(1960 <= int(game.year) <= 1989 for game in games) >= 5
    assert sum(map(is_from_a_club, worked)) >= 20


def test_masters_are_named_and_club_players_are_not(everything):
    for position in everything:
        game = position.record.game
        assert game.year, position.id
        assert bool(game.white) == bool(game.black) == (not is_from_a_club(position)), position.id


@pytest.mark.parametrize("chapter", TEACHING)
def test_the_method_gets_four_in_five_right_in_a_teaching_chapter(v3, chapter):
    worked = placed(v3, chapter=chapter)
    wrong = [position.id for position in worked if not is_right(v3, position)]
    assert worked and 5 * len(wrong) <= len(worked), wrong


def test_the_method_goes_wrong_throughout_the_chapter_of_failures(v3):
    failures = placed(v3, chapter="failures")
    assert len(failures) >= 15
    assert not [position.id for position in failures if is_right(v3, position)]
    assert len(failures) + sum(len(placed(v3, chapter=name)) for name in TEACHING) == 100


def test_the_method_would_have_saved_each_club_player(v3):
    for position in placed(v3, chapter="club"):
        loss, played = position.analysis.loss, position.board.parse_san(position.record.played)
        assert loss(played) - max(map(loss, picks(v3, position))) >= CLEAR_MISTAKE, position.id


def test_the_third_edition_has_sixty_graded_exercises(v3):
    exercises = placed(v3, "exercise")
    assert len(exercises) >= 60
    assert {exercise.record.stars for exercise in exercises} == {1, 2, 3}


def test_nothing_in_the_third_edition_repeats_its_whole_game(v3):
    (name,) = (name for kind, name in v3.outline.numbers if kind == "game")
    reached = {chess.Board(ply.fen).epd() for ply in v3.sources.games.named(name).played.plies}
    assert not [each.id for each in placed(v3) + placed(v3, "exercise") if each.board.epd() in reached]


def test_every_position_has_eight_pieces_and_the_rest_of_its_game(everything):
    for position in everything:
        record, report = position.record, Report()
        game = read_played(record, position.board, report)
        assert len(position.board.piece_map()) >= 8, position.id
        assert record.played and record.continued and game.plies and not report.failed, position.id


def test_the_analysis_is_current_and_at_full_depth(editions, everything):
    worked = {position.id for edition in editions.values() for position in placed(edition)}
    # An exercise that only asks for a count needs no engine.
    for position in (each for each in everything if each.id in worked or each.analysis):
        analysis = position.analysis
        assert analysis is not None, position.id
        assert min(variation.depth for variation in analysis.variations) >= 15, position.id
        assert min(variation.depth for variation in analysis.variations[:3]) >= 22, position.id
        assert analysis.best.score == max(variation.score for variation in analysis.variations), position.id
        assert (analysis.threat is None) == position.board.is_check(), position.id


@pytest.mark.parametrize("name", ["v1", "v3"])
def test_every_phase_colour_and_quadrant_is_well_represented(editions, name):
    worked = placed(editions[name])
    phases = Counter(phase(position.board) for position in worked)
    sides = Counter(position.board.turn for position in worked)
    lands = Counter(quadrant_of(each.analysis.best.move.to_square, each.board.turn) for each in worked)
    assert min(phases[name] for name in ("opening", "middlegame", "endgame")) >= 20
    assert min(sides[chess.WHITE], sides[chess.BLACK]) >= 35
    assert min(lands[name] for name in QUADRANTS) >= 10


@pytest.mark.parametrize("name", EDITIONS)
def test_no_game_or_player_dominates(editions, name):
    games = [position.record.game for position in placed(editions[name]) if not is_from_a_club(position)]
    assert max(Counter((game.white, game.black, game.year) for game in games).values()) <= 2
    assert max(Counter(name for game in games for name in (game.white, game.black)).values()) <= 25


@pytest.mark.parametrize(
    ("edition", "name", "letter"), [*(("v1", "V", x) for x in "MCKDAW"), *(("v3", "S", x) for x in "MKC")]
)
def test_every_term_decides_several_positions(editions, edition, name, letter):
    formula = editions[edition].formula(name)
    without = formula.reweighted(letter, Decimal(0))

    def decides(position):
        features, moves = PositionFeatures(position.board), position.setup.candidates or None
        best = {position.analysis.best.move}
        return rank_moves(formula, features, moves).best == best != rank_moves(without, features, moves).best

    assert sum(map(decides, placed(editions[edition]))) >= 5


@pytest.mark.parametrize("letter", "UN")
def test_both_terms_of_phi_lead_to_the_best_move_several_times(v3, letter):
    formula = v3.formula("Phi")
    without = formula.reweighted(letter, Decimal(0))

    def decides(position):
        survey = PositionFeatures(position.board)
        best = {quadrant_of(position.analysis.best.move.to_square, survey.side)}
        return rank_quadrants(formula, survey).best == best != rank_quadrants(without, survey).best

    assert sum(map(decides, placed(v3))) >= 5


def test_the_first_edition_shows_its_formula_going_wrong_and_solving_its_exercises(editions):
    v1 = editions["v1"]

    def unaided(position):
        return rank_moves(v1.formula("V"), PositionFeatures(position.board)).best

    assert sum(min(map(each.analysis.loss, unaided(each))) >= CLEAR_MISTAKE for each in placed(v1)) >= 15
    assert sum(unaided(each) == {each.analysis.best.move} for each in placed(v1, "exercise")) >= 30
