import multiprocessing
import subprocess
import sys
from contextlib import closing

import pytest

from builder.diagnostics import Fault, Report
from builder.inputs import Inputs
from builder.publish.job import Job
from builder.publish.pdf import typeset
from builder.publish.pdf.layout import workers
from tests.publish.pdf.plans import BOOK, part, plan_of

DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


def test_a_worker_sends_back_its_reads_and_its_death_is_an_error(tmp_path, monkeypatch):
    (tmp_path / "dot.svg").write_text(DOT)
    before = set(multiprocessing.active_children())
    # As in a process that has not loaded WeasyPrint, which leaves a few parts to its worker.
    monkeypatch.setattr(workers, "_is_ready", lambda: False)
    plan = plan_of(part('<img src="project:dot.svg" alt="A dot">', bare=True))
    with closing(workers.LayoutWorkers(2)) as pool:
        pool.get_ready()
        job = Job(Inputs(tmp_path), Report(), workers=pool)
        assert typeset(BOOK, plan, job).pdf and "dot.svg" in job.inputs.reads
        [worker] = set(multiprocessing.active_children()) - before
        worker.kill()
        with pytest.raises(Fault) as caught:
            typeset(BOOK, plan, job)
        assert caught.value.code == "layout-stopped"
        assert set(multiprocessing.active_children()) == before


PARENT = """
import sys
from builder.publish.pdf.layout.workers import LayoutWorkers
pool = LayoutWorkers(2)
pool.get_ready()
print("started", flush=True)
sys.stdin.read()
"""


def test_workers_end_when_their_parent_is_killed(pytestconfig):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", PARENT], cwd=pytestconfig.rootpath, **pipes) as parent:
        assert parent.stdout.readline() == b"started\n"
        parent.kill()
        # The worker shares this output, which therefore ends only when the worker does.
        assert parent.communicate(timeout=60)[0] == b""
