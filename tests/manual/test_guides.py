"""Every command that the README and the guides show, in order, on a small book in the Viveka book's shape."""

import shlex
import shutil

import pytest
import typer

from builder.cli import application
from tests.manual.pages import ROOT, blocks, commands, save

PAGES = ["README.md", *(f"docs/{page.name}" for page in sorted(ROOT.glob("docs/*.md")))]
TESTED_APART = ("docs/tutorial.md", "docs/next-edition.md")
GUIDES = [
    page for page in PAGES if page not in TESTED_APART and any(kind == "sh" for kind, _ in blocks(page))
]
# These take hours, never end or need readers' files. Other tests run them; here they are only parsed.
TOO_LONG = ("serve", "study sample", "study label", "study trial", "study rate", "study records")
NEED_REAL_GAMES = ("docs/finding.md",)
GAMES = '[White "Carlsen, M"]\n[Black "Other"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n'
PUZZLES = "PuzzleId,FEN,Moves,Rating,Themes\nabcde,4k3/8/8/1N6/8/8/r7/4K3 b - - 0 1,a2a8 b5c7,1200,fork\n"


@pytest.fixture
def book(project, monkeypatch, program):
    program("stockfish")
    names = [f"part-{number}" for number in range(9)]
    chapters = {f"content/chapters/{name}.yaml": "title: More\nbody:\n  - text: Words.\n" for name in names}
    root = project(
        chapters
        | {
            "content/book.yaml": "format: 1\ntitle: A Tiny Book\n",
            "content/editions/v1.yaml": None,
            "content/editions/v3.yaml": f"formulas: Phi, S\nchapters: one, {', '.join(names)}",
            "games.pgn": GAMES,
            "study.pgn": GAMES,
            "wac.epd": "",
            "club/*.json": "",
            "lichess.pgn": GAMES,
            "lichess_db_puzzle.csv": PUZZLES,
            "docs/figures.md": "",
            "content/data/published.yaml": "a paper: {heldout.V.mean_loss: 74 cp}",
        }
    ).root
    shutil.copy(ROOT / "content/data/engine.npz", root / "content/data")
    monkeypatch.chdir(root)
    return root


def parse(words):
    """Raises unless every command, option and value is one that the program takes."""
    command, context = typer.main.get_command(application()), None
    while hasattr(command, "commands"):
        place = next(place for place, word in enumerate(words) if word in command.commands)
        context = command.make_context("viveka", words[: place + 1], context)
        command, words = command.commands[words[place]], words[place + 1 :]
    command.make_context(command.name, words, context)


@pytest.mark.parametrize("page", GUIDES)
def test_a_pages_commands(page, book, viveka):
    tried = 0
    for language, text in blocks(page):
        if language == "yaml" and text.startswith(("# content/formulas/", "# content/terms/")):
            save(text, book)
        for command, status in commands(text) if language == "sh" else ():
            name, *words = shlex.split(command.rpartition(" | ")[2].partition(" > ")[0])
            tried += 1
            if name == "make":
                assert f"\n{words[0]}:" in (ROOT / "Makefile").read_text()
            elif name != "viveka":
                assert name in ("rsync", "pandoc"), command
            elif page in NEED_REAL_GAMES or any(
                f" {slow} " in f"{command} " for slow in (*TOO_LONG, "sigma")
            ):
                parse(words)
            else:
                result = viveka(*words)
                assert result.exit_code == status, f"{command}: {result.stderr}"
    assert tried


def test_no_command_hides_in_a_block_that_is_not_run():
    hidden = [
        page for page in PAGES for kind, text in blocks(page) if kind != "sh" and text.startswith("viveka")
    ]
    assert hidden == []


def test_every_commands_help_has_an_example_that_it_takes(book):
    def leaves(command):
        return (
            [leaf for each in command.commands.values() for leaf in leaves(each)]
            if hasattr(command, "commands")
            else [command]
        )

    for command in leaves(typer.main.get_command(application())):
        example = command.help.partition("Example: ")[2].strip()
        assert f" {command.name}" in example, command.name
        for part, _ in commands(example):
            words = shlex.split(part.rpartition(" | ")[2].partition(" > ")[0])[1:]
            for place, word in enumerate(words):
                if words[place - 1] == "-C":
                    (book / word).mkdir(exist_ok=True)
                elif word.endswith((".pgn", ".pdf", ".epd", ".txt", ".csv", ".json")):
                    (book / word).parent.mkdir(parents=True, exist_ok=True)
                    (book / word).touch()
            parse(words)
