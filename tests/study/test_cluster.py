"""A real Dask scheduler and two worker processes, on loopback."""

import subprocess
import sys

import pytest
from distributed import Client, LocalCluster

from builder.engine.runner import Runner
from builder.engine.workers import Workers
from builder.files import no_progress
from builder.study.label import LabelSettings
from builder.study.openings import OPENINGS, opening_board
from builder.study.runs import Sample, label_sample
from builder.trial.plan import TrialDesign, TrialPlan, play

SAMPLE = Sample("few", "openings", 0, [{"fen": opening_board(name).fen()} for name in list(OPENINGS)[:12]])


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, and the workers' processes."""
    options = [
        "--no-nanny",
        "--no-dashboard",
        "--nthreads=1",
        "--host=127.0.0.1",
        f"--local-directory={tmp_path}",
    ]
    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as scheduler:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler.scheduler_address, *options]
        workers = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
        try:
            with Client(scheduler, set_as_default=False) as client:
                client.wait_for_workers(2, timeout=600)
            yield scheduler.scheduler_address, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_cluster_that_loses_a_worker_gives_the_same_labels(cluster, program, tmp_path):
    address, workers = cluster

    def kill_one(job, done, total):
        if done == 2:
            workers[0].kill()

    engine, settings = program("stockfish"), LabelSettings(6)
    here = label_sample(Runner(tmp_path / "here", engine, Workers(1), no_progress), SAMPLE, settings)
    there = label_sample(
        Runner(tmp_path / "there", engine, Workers(scheduler=address), kill_one), SAMPLE, settings
    )
    assert (workers[0].wait(), workers[1].poll()) == (-9, None)
    assert len(there) == 12 and there == here


def test_a_trial_gives_the_same_games_on_a_cluster(cluster, program, tmp_path):
    plan = TrialPlan(TrialDesign([1300], 1, 0, 1, 1, 7), "any", [250, 210, 170, 130, 90])
    here, there = (
        play(plan, Runner(tmp_path / name, program("stockfish"), workers, no_progress))
        for name, workers in (("here", Workers()), ("there", Workers(scheduler=cluster[0])))
    )
    assert len(there) == 8 and there == here
