"""Runs a pygame program and times its frames: `probe.py SECONDS PROGRAM ARGUMENTS…`.

PROGRAM is `hanoi` or a script. After a second's warm-up, it prints the process's CPU time for
each frame as JSON. With 0 seconds it exits at the first frame. It imports nothing of ours for
other programs, so that it can run in a peer's environment.
"""

import json
import os
import runpy
import sys
import time
from itertools import pairwise

import pygame

WARM_UP = 1.0
seconds, program = float(sys.argv[1]), sys.argv[2]
sys.argv = sys.argv[2:]
clock = time.perf_counter
began, marks = None, []


def timed(end_frame):
    def wrapper(*arguments):
        global began
        end_frame(*arguments)
        if not seconds:
            os._exit(0)
        now = clock()
        began = began or now
        if now > began + WARM_UP:
            marks.append(time.process_time())
        if now > began + WARM_UP + seconds:
            report()

    return wrapper


def report():
    import resource

    frames = [after - before for before, after in pairwise(marks)]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print("\n" + json.dumps({"frames": frames, "megabytes": megabytes}), flush=True)
    os._exit(0)


if program == "hanoi":
    from hanoi_game.cli import main
    from hanoi_game.window.app import App

    App.frame = timed(App.frame)
    main()
else:
    pygame.display.flip = timed(pygame.display.flip)
    pygame.display.update = timed(pygame.display.update)
    runpy.run_path(program, run_name="__main__")
