"""The manual's fenced blocks, as steps that a reader follows."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def blocks(page):
    """Each block's language and text."""
    return re.findall(r"(?ms)^```(\w*)\n(.*?)^```$", (ROOT / page).read_text())


def save(text, folder):
    """A block that opens with `# PATH` is that file, and one with `# add to PATH` the end of it."""
    if found := re.match(r"# (add to )?([\w/.-]+\.yaml)\n", text):
        path = folder / found[2]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(path.read_text() + text if found[1] else text)


def commands(text):
    """Each command, and the exit status that the page leads a reader to expect."""
    for line in text.splitlines():
        command, _, comment = line.partition("  # ")
        for part in command.split(" && "):
            yield part.strip(), int(comment.strip() == "fails")
