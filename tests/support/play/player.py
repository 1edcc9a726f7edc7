"""A person who plays by emulated time, for tests of what lies behind the front ends."""

from knockbridge.harness.play.front_end import Event, Motion
from knockbridge.harness.play.pacer import Pacer, PlayOptions
from knockbridge.harness.play.recording.log import Log


class Player:
    def __init__(self, machine, program, port=0):
        machine.run(program, wait=False)
        self.log = Log(machine)
        self.pacer = Pacer(machine, PlayOptions(port), self.log)

    def waits(self, frames):
        for _ in range(frames):
            self.pacer.run_frame()

    def taps(self, *keys, pause=9):
        for key in keys:
            self.pacer.handle(Event(key))
            self.waits(pause)

    def holds(self, key, frames):
        self.pacer.handle(Event(key, Motion.DOWN))
        self.waits(frames)
        self.pacer.handle(Event(key, Motion.UP))
