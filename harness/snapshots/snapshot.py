"""`Snapshot`, and how a driver takes one and goes back to one."""

from contextlib import closing
from dataclasses import asdict, dataclass, field

from knockbridge.disk.errors import InputError
from knockbridge.disk.files import AnyPath
from knockbridge.disk.formats.crt import refuse_on_the_c128
from knockbridge.emulator.settings import Settings
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.programs.finding import locate
from knockbridge.harness.snapshots.file import Content, read_content, write_content
from knockbridge.harness.symbols import Symbols


@dataclass(frozen=True)
class Snapshot:
    """Memory, chips, CPU and disks. `Commodore.snapshot` makes one, and `Commodore.restore` takes it or its file."""

    _content: Content = field(repr=False)
    _symbols: Symbols | None = field(default=None, repr=False, compare=False)  # a file does not keep them

    def save(self, path: AnyPath) -> None:
        write_content(path, self._content)


def take(driver: Driver) -> Snapshot:
    state, settings = driver.backend.save(), driver.backend.settings
    program, label = driver.program, driver.program_label
    content = Content(driver.kind, settings, state, program, label, driver.runner.last_wait, driver.journal.doubt)
    return Snapshot(content, driver.symbols)


def restore(driver: Driver, source: Snapshot | AnyPath) -> None:
    name = "the snapshot" if isinstance(source, Snapshot) else str(source)
    content = source._content if isinstance(source, Snapshot) else read_content(locate(source, driver.folders))
    with driver.step("restore"):
        try:
            _restore_backend(driver, content)
        except InputError as error:
            raise type(error)(f"{name}: {error}") from None
        if isinstance(source, Snapshot) and source._symbols is not None:
            driver.known_symbols = source._symbols
        elif driver.program and driver.program_label != content.label:
            driver.known_symbols = None  # they are another program's
        driver.forget_the_past()
        driver.program, driver.program_label, driver.journal.doubt = content.program, content.label, content.doubt
        driver.loaded = [(driver.program, driver.known_symbols)] if driver.program else []
        driver.follow_c_exit()
        driver.runner.last_wait = content.last_wait or driver.runner.last_wait


def _restore_backend(driver: Driver, content: Content) -> None:
    backend = driver.backend
    if content.machine != driver.kind:
        raise InputError(f"it is of a {content.machine.upper()}, and this is a {driver.kind.upper()}")
    if content.settings.cartridge:
        refuse_on_the_c128(content.settings.cartridge, driver.kind)
    if content.settings != backend.settings:
        _refuse_to_overrule(driver, content.settings)
        with closing(backend.twin(content.settings)) as trial:
            trial.restore(content.state)  # so that one which is refused changes nothing
        backend.change_settings(content.settings)
    backend.restore(content.state)


def _refuse_to_overrule(driver: Driver, saved: Settings) -> None:
    """A test that asked for NTSC must not pass on PAL."""
    for name, value in asdict(driver.backend.settings).items():
        if name in driver.chosen_settings and getattr(saved, name) != value:
            raise InputError(f"it was made with {name}={getattr(saved, name)!r}, and this machine was given {value!r}")
