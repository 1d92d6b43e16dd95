"""`viveka serve`, as an author at an editor sees it."""

import signal
import subprocess
import sys

POSITION = "title: {}\nafter: 1. d4 d5 2. c4 dxc4\ntext: Now `{}`.\n"
EXERCISE = {
    "positions/mate.yaml": "after: 1. f3 e5 2. g4\nsolution: 2... Qh4#\n",
    "content/chapters/one.yaml": "title: One\nbody:\n  - position: gambit\n  - exercises: [mate]\n",
}


def test_a_save_reloads_the_page_and_an_error_lies_over_it(project, visit):
    root = project({"positions/gambit.yaml": POSITION.format("First", "Ke5")} | EXERCISE).root
    command = [sys.executable, "-m", "builder", "-C", root, "serve", "--port", "0"]

    def interruptible():
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=interruptible) as serving:
        try:
            address = serving.stderr.readline().split()[1]
            page = visit(f"{address}v1/html/chapter-one.html")
            assert "3.Ke5 is not a legal move" in page.inner_text("#preview-errors section")
            assert all("404" in complaint for complaint in visit.complaints)
            visit.complaints.clear()

            project({"positions/gambit.yaml": POSITION.format("Second", "Nf3")})
            page.wait_for_selector("h2:has-text('Second')")
            page.click(".solution summary")

            project({"positions/gambit.yaml": POSITION.format("<i>Third", "Qh5")})
            errors = page.inner_text("#preview-errors section")
            assert (
                "positions/gambit.yaml:3:12: error[illegal-move]" in errors and "text: Now `Qh5`." in errors
            )
            assert "Second" in page.inner_text("h2")

            project({"positions/gambit.yaml": POSITION.format("Fourth", "Nf3")})
            page.wait_for_selector("h2:has-text('Fourth')")
            page.wait_for_selector("#preview-errors", state="detached")
            page.wait_for_selector(".solution[open]")

            (root / "content/editions/v1.yaml").rename(root / "content/editions/first.yaml")
            page.wait_for_selector("#preview-errors p:has-text('no longer built')")
        finally:
            serving.send_signal(signal.SIGINT)
        page.wait_for_selector("#preview-errors p:has-text('The preview has stopped')")
        page.close()
        assert all("net::ERR" in complaint for complaint in visit.complaints)
        visit.complaints.clear()
        printed = serving.stderr.read()
    assert serving.returncode == 0
    assert "error[illegal-move]" in printed and "Built v1" in printed and "Traceback" not in printed
