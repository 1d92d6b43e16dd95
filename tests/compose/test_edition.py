import pytest

from builder.compose.blocks.registry import BLOCKS
from builder.compose.book import compose_book
from builder.compose.edition import open_edition
from builder.diagnostics import Fault, Report
from builder.document import ScoreTable, find_all
from builder.formulas import WeightOverride
from builder.inputs import Inputs
from builder.source.records import BLOCK_OPTIONS, BlockRecord
from builder.source.sources import Sources

TWO_EDITIONS = {
    "content/editions/v0.yaml": "chapters: old\n",
    "content/editions/v1.yaml": "formulas: V\nchapters: one\nsupersedes: v0\n",
    "content/editions/v2.yaml": "formulas: Phi, S\nchapters: old\n",
    "content/chapters/old.yaml": "title: Old\nbody: [position: secret]\n",
    "content/chapters/one.yaml": "title: One\nreplaces: old\nbody:\n"
    "  - positions: {theme: pin}\n  - {text: Later., only_with: Φ}\n",
    "positions/gambit.yaml": "after: e4\nthemes: pin\nnotes: {S: Later.}\neditions: {v2: {text: Later.}}\n",
    "positions/secret.yaml": "after: d4\n",
}


def test_every_key_of_a_block_has_a_composer():
    assert set(BLOCKS) == set(BlockRecord.model_fields) - BLOCK_OPTIONS


def test_an_edition_can_be_composed_from_the_files_that_it_used(project):
    root = project(TWO_EDITIONS).root
    sources = Sources(Inputs(root), Report())
    book = compose_book(open_edition(sources, "v1"))
    for name in sources.unused_files():
        (root / name).unlink(missing_ok=True)
    assert sorted(path.stem for path in root.rglob("*.yaml")) == ["V", "book", "gambit", "one", "v1"]
    printing, whole = (Sources(Inputs(root), Report(), printing=flag) for flag in (True, False))
    assert (compose_book(open_edition(printing, "v1")), list(printing.report)) == (book, [])
    compose_book(open_edition(whole, "v1"))
    assert sorted(found.code for found in whole.report) == ["unknown-formula"] * 2 + ["unknown-id"] * 3


def test_a_file_read_earlier_is_still_seen_by_a_watcher(project):
    sources = project().sources
    sources.positions.named("gambit")
    with sources.inputs.watching() as reads:
        sources.positions.named("gambit")
    assert set(reads) == {"positions/gambit.yaml", "positions/analysis/gambit.json"}


def test_a_weight_override_is_parsed_once_and_prints_as_typed():
    override = WeightOverride.parse("Φ.T = −0,5")
    assert (override.formula, override.term, override.weight, str(override)) == ("Φ", "T", -0.5, "Φ.T = −0,5")
    for text, code in (("S=1", "bad-weight"), ("S.beta", "bad-weight"), ("S.beta=x", "bad-number")):
        with pytest.raises(Fault) as raised:
            WeightOverride.parse(text)
        assert raised.value.code == code


@pytest.mark.parametrize(
    "block",
    ["position: gambit", "diagram: {after: 1. e4 d5 2. exd5, scores: R}", "game: g"],
)
def test_a_recapture_counts_when_the_last_move_is_known(project, block):
    files = {
        "content/formulas/R.yaml": "terms: {T: {term: recapture}}\n",
        "content/editions/v1.yaml": "formulas: R\nchapters: one\n",
        "content/chapters/one.yaml": f"title: T\nbody:\n  - {block}\n",
        "positions/gambit.yaml": "after: 1. e4 d5 2. exd5\n",
        "games/g.yaml": "moves: 1. e4 d5 2. exd5\nannotations: [{after: 2. exd5, scores: R}]\n",
    }
    assert next(find_all(project(files).compose("v1"), ScoreTable)).picks == ("Qxd5",)
