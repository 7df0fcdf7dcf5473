import gc
import os
import sys
from functools import partial

from oddsbook.outputs.workers import Workers


def is_loaded(module):
    return module in sys.modules


def test_workers_that_start_early_have_their_modules_and_keep_the_order():
    before = gc.get_threshold()
    with Workers(2) as workers:
        workers.start("colorsys")
        assert any(list(workers.map([partial(is_loaded, "colorsys")] * 4)))
        assert list(workers.map(partial(pow, 2, n) for n in range(20))) == [2**n for n in range(20)]
    assert gc.get_threshold() == before


def test_one_job_starts_no_process():
    with Workers(1) as workers:
        workers.start("no_such_module")
        assert list(workers.map([os.getpid])) == [os.getpid()]
