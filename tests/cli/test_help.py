import re

from builder.cli import JOBS


def test_help_lists_every_command_under_its_job_in_order(viveka):
    text = re.sub(r"\x1b\[[\d;]*m", "", viveka("--help").stdout)
    panels = re.findall(r"(?s)╭─ ([^─]+) ─(.*?)╰", text)
    listed = [(title, tuple(re.findall(r"(?m)^│ ([a-z-]+) ", body))) for title, body in panels[1:]]
    assert listed == list(JOBS.items())
    assert listed[0][1][0] == "init"
