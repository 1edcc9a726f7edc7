"""Whole processes that boot, run one BASIC program to its end, and exit."""

import json
import shutil
from collections import defaultdict
from statistics import geometric_mean, median

import click

from benchmarks.speed.measure import KNOCKBRIDGE, figure, run, table, with_spread
from knockbridge.disk.basic.build import build_program
from knockbridge.emulator.roms import c64_mode_roms
from knockbridge.emulator.systems.models import CYCLES_PER_SECOND, MODELS
from knockbridge.harness.backends.vice.launch.install import find_program, roms_for_vice
from support import ROOT

PROGRAMS = sorted((ROOT / "tests/emulator/firmware/conformance/bench").glob("*.prg"))
VICE = {"c64": ("x64sc", "x64"), "c128": ("x128",)}
OURS = {"fast": ("fast", {}), "interpreter": ("fast", {"KNOCKBRIDGE_INTERPRET": "1"}), "py65": ("py65", {})}
COLUMNS = (*OURS, "x64sc", "x64", "x128")
# A whole program would take py65 minutes.
PY65_SECONDS = 3
# Our compiled core's runs are little more than their start, whose noise would hide the rest in a single one.
SHORT_RUNS = 5
# VICE itself ends with 0 or 1.
_OWN_STATUSES = 2
_NATIONAL_ROMS = {"kernal": ("de", "fi", "fr", "it", "no", "se", "ch"), "charg": ("de", "fr", "se", "ch", "no")}


def machine_of(program):
    return "c128" if program.read_bytes()[1] == 0x1C else "c64"


def roms_of(machine):
    return roms_for_vice(machine, find_program(machine), None)


def run_ours(name, program, *options, statuses=(0,)):
    backend, environment = OURS[name]
    options = ("--backend", backend, "--roms", roms_of(machine_of(program)).folder or "ours", "--json", *options)
    ran = run(KNOCKBRIDGE, "run", program, *options, statuses=statuses, **environment)
    return ran, json.loads(ran.output)["cycles"]


def vice_command(name, machine):
    """VICE at its best: in warp, with no drive, monitor or sound."""
    roms = roms_of(machine)
    files = dict(zip(MODELS[machine].rom_sizes, roms.files, strict=True))
    if machine == "c128":
        files |= c64_mode_roms(roms)
        for flag, part in (("kernal", "kernal"), ("charg", "chargen")):
            files |= {flag + country: files[part] for country in _NATIONAL_ROMS[flag]}
    flags = [word for part, file in files.items() for word in (f"-{part}", file)]
    flags += ["-drive8type", "0", "-debugcart", "-autostartprgmode", "1", "+autostart-delay-random"]
    return name, "-default", "-console", "+sound", "-warp", *flags


def run_vice(name, program, cycles):
    """A line typed ahead ends VICE with BASIC's clock, which shows that it all ran."""
    flags = ["-limitcycles", 2 * cycles + 20_000_000, "-keybuf", rf"poke55295,ti/60+{_OWN_STATUSES}\n"]
    seconds = cycles // CYCLES_PER_SECOND
    on_time = range(_OWN_STATUSES + seconds * 9 // 10, _OWN_STATUSES + seconds * 11 // 10 + 9)
    return run(*vice_command(name, machine_of(program)), *flags, program, statuses=on_time)


def measure_round(program, runs, start_up=None):
    machine = machine_of(program)
    for name in ("fast", "interpreter") * SHORT_RUNS:
        ran, cycles = run_ours(name, program)
        runs[name].append(ran)
    ran, py65_cycles = run_ours("py65", program, "--seconds", PY65_SECONDS, statuses=(0, 1))
    if start_up:
        fixed = median(ran.cpu for ran in start_up["py65"])
        ran = ran._replace(cpu=fixed + (ran.cpu - fixed) * cycles / py65_cycles)
    runs["py65"].append(ran)
    for name in VICE[machine]:
        runs[name].append(run_vice(name, program, cycles))
    return cycles


def report(folder, rounds):
    if missing := [name for names in VICE.values() for name in names if not shutil.which(name)]:
        raise click.ClickException(f"VICE's {', '.join(missing)} must be on the PATH")
    start_up, runs, cycles = {}, {program: defaultdict(list) for program in PROGRAMS}, {}
    (folder / "one-line.bas").write_text('10 print "hello"\n')
    for machine in VICE:
        one_line, start_up[machine] = folder / f"{machine}.prg", defaultdict(list)
        one_line.write_bytes(build_program(folder / "one-line.bas", machine).prg)
        for _ in range(rounds):
            measure_round(one_line, start_up[machine])
    for _ in range(rounds):
        for program in PROGRAMS:
            cycles[program] = measure_round(program, runs[program], start_up[machine_of(program)])

    yield "### Whole programs"
    firmware = "our firmware" if roms_of("c64").folder is None else "the original ROMs"
    yield f"CPU seconds of the whole process. Every column ran {firmware}."
    rows = [[f"{program.stem}, {cycles[program] / 1e6:.0f}", *cells(runs[program], "cpu")] for program in PROGRAMS]
    for machine, measured in start_up.items():
        rows.append([f"one line, {machine.upper()}", *cells(measured, "cpu")])
    rows.append(["megabytes, one line, C128", *cells(start_up["c128"], "megabytes")])
    rows.append(["megabytes, one line, C64", *cells(start_up["c64"], "megabytes")])
    yield table(["Program, million cycles", *COLUMNS], rows)
    yield "How many times as long each takes as `fast`, as the geometric mean over its programs:"
    yield table(["", *COLUMNS[1:]], ratio_rows(runs, start_up))


def cells(runs, field):
    return [with_spread(getattr(ran, field) for ran in runs[name]) if name in runs else "" for name in COLUMNS]


def ratio_rows(runs, start_up):
    def whole(program, name):
        return median(ran.cpu for ran in runs[program][name])

    def net(program, name):
        # The least of the starts: noise then counts against the quick side.
        return whole(program, name) - min(ran.cpu for ran in start_up[machine_of(program)][name])

    def ratio(seconds, name):
        return geometric_mean(seconds(each, name) / seconds(each, "fast") for each in PROGRAMS if name in runs[each])

    for title, seconds in (("whole process", whole), ("start-up taken off", net)):
        yield [title, *(figure(ratio(seconds, name)) for name in COLUMNS[1:])]
