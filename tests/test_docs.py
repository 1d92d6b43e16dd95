import ast
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
CODE = re.compile(r"(?s)(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)")


def test_every_error_code_is_documented():
    codes = {
        node.args[0].value
        for path in ROOT.glob("builder/**/*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func).split(".")[-1] in ("Fault", "Wrong", "error", "warning", "notice", "_warn")
        and len(node.args) > 1
        and isinstance(node.args[0], ast.Constant)
    }
    documented = "".join((ROOT / "docs" / page).read_text() for page in ("errors.md", "printing.md"))
    assert len(codes) > 100
    assert " ".join(sorted(code for code in codes if f"`{code}`" not in documented)) == ""


def test_links_between_pages_lead_somewhere():
    links = [
        (page, target)
        for page in PAGES
        for target in re.findall(r"\]\((?!http)([^)#\s]+)", CODE.sub("", page.read_text()))
    ]
    assert len(links) > 20
    assert [(page.name, target) for page, target in links if not (page.parent / target).exists()] == []


def test_the_lock_holds_no_addresses():
    lines = (ROOT / "requirements.lock").read_text().splitlines()
    assert lines and all(re.fullmatch(r"[\w.-]+==[\w.]+( ; [^:/]+)?", line) for line in lines)
