"""A voice's envelope: a level from 0 to 255, which a rate counter steps up or down.

The counter is compared for equality, so if the rate is raised when it has already passed the new period, it goes right
round first: the "ADSR delay bug". On the way down, a divider makes the slope exponential. A match takes four cycles
to reach the level, and a change of the gate reaches each stage at another time. Those delays follow from the tables
that the test bench's `env_test` programs took from real chips.
"""

_RATE_PERIODS = [9, 32, 63, 95, 149, 220, 267, 313, 392, 977, 1954, 3126, 3907, 11720, 19532, 31251]
COUNTER_STATES = 0x7FFF
LONGEST_DELAY = 5  # from a match to its step

# Bits of `attacks`, which remembers for the last cycles whether the attack was on.
AT_THE_COUNTER = 0x03  # both: in the first cycle of an attack, the rate is still that of the decay
AT_THE_DIVIDER = 0x02
AT_THE_LEVEL = 0x08
ALL_REMEMBERED = 0x1F

# Bits of `steps`, which move towards bit 0.
STEP, DIVIDED_STEP = 0x08, 0x10


class Envelope:
    STATE = (
        *(("attack_decay", 255), ("sustain_release", 255), ("gate", True), ("attacking", True), ("level", 255)),
        *(("counter", COUNTER_STATES - 1), ("pulse", True), ("divider", 30), ("divisor", 30), ("frozen", True)),
        *(("attacks", ALL_REMEMBERED), ("steps", 0x1F)),
    )

    def __init__(self) -> None:
        self.attack_decay = self.sustain_release = 0
        self.gate = self.attacking = False
        self.level = 0
        self.frozen = True  # a level that has reached 0 stays until the next attack
        self.counter = 0
        self.pulse = False  # the counter matched in the last cycle
        self.divider, self.divisor = 0, 1
        self.attacks = self.steps = 0
        self.time = 0

    def set_gate(self, gate: bool) -> None:
        if gate != self.gate:
            self.gate = self.attacking = gate

    def tick(self) -> None:
        self.attacks = (self.attacks << 1 | self.attacking) & ALL_REMEMBERED
        if self.attacks >> 3 == 1:
            self.frozen = False
        self.steps >>= 1
        if self.steps & 1:
            self.steps -= 1
            self._step(self.attacks & AT_THE_LEVEL != 0)
        if self.pulse and self.attacks & AT_THE_DIVIDER:
            self.divider = 0
            self.steps |= STEP
        elif self.pulse:
            self.divider += 1
            if self.divider >= self.divisor:
                self.divider = 0
                if not self._sustains():
                    self.steps |= STEP if self.divisor == 1 else DIVIDED_STEP
        self.counter = (self.counter + 1) % COUNTER_STATES
        self.pulse = self.counter == self._rate_period()
        if self.pulse:
            self.counter = 0

    def run_to(self, now: int) -> None:
        while self.time < now:
            is_settled = not self.pulse and not self.steps and self.attacks == self.attacking * ALL_REMEMBERED
            skipped = self._skip(now - self.time) if is_settled else 0
            if not skipped:
                self.tick()
            self.time += max(skipped, 1)

    def _skip(self, cycles: int) -> int:
        """As far as the next step, or else up to the next match. Returns how many of the cycles that was."""
        period = self._rate_period()
        to_match = period - self.counter + (COUNTER_STATES if self.counter >= period else 0)
        if cycles < to_match + LONGEST_DELAY or (self.attacking and self.level == 254):
            cycles = min(cycles, to_match - 1)
            self.counter = (self.counter + cycles) % COUNTER_STATES
            return cycles
        pulses = 1 + (cycles - to_match - LONGEST_DELAY) // period
        if self.attacking:
            pulses, self.divider = pulses if self.frozen else 1, 0
            self._step(True)
        elif (self.frozen or self._sustains()) and self.divider < self.divisor:
            self.divider = (self.divider + pulses) % self.divisor
        else:
            pulses = max(1, min(pulses, self.divisor - self.divider))
            self.divider += pulses
            if self.divider >= self.divisor:
                self.divider = 0
                if not self._sustains():
                    self._step(False)
        self.counter = LONGEST_DELAY
        return to_match + (pulses - 1) * period + LONGEST_DELAY

    def _rate_period(self) -> int:
        if self.attacks & AT_THE_COUNTER == AT_THE_COUNTER:
            return _RATE_PERIODS[self.attack_decay >> 4]
        return _RATE_PERIODS[(self.attack_decay if self.gate else self.sustain_release) & 15]

    def _sustains(self) -> bool:
        return self.gate and not self.attacking and self.level == (self.sustain_release >> 4) * 17

    def _step(self, upwards: bool) -> None:
        if self.frozen:
            return
        self.level = (self.level + (1 if upwards else -1)) & 255
        if self.level == 255:
            self.divisor = 1
            self.attacking = self.attacking and not upwards
        elif self.level == 93:
            self.divisor = 2
        elif self.level == 54:
            self.divisor = 4
        elif self.level == 26:
            self.divisor = 8
        elif self.level == 14:
            self.divisor = 16
        elif self.level == 6:
            self.divisor = 30
        elif self.level == 0:
            self.divisor, self.frozen = 1, True
