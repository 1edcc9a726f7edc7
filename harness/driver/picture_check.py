"""Compares the picture with a stored one, and leaves both and their difference if that fails."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from knockbridge.disk.errors import InputError
from knockbridge.disk.files import writing
from knockbridge.harness.debugging.running import finish_picture
from knockbridge.harness.driver.driver import Driver
from knockbridge.harness.failures import Failure
from knockbridge.harness.screens import pictures

_KINDS = ("expected", "actual", "difference")


def check_picture(driver: Driver, name: str, mask: Collection[pictures.PictureMask]) -> None:
    timing = driver.backend.timing

    def find_fault(path: Path) -> str | None:
        mismatch = pictures.mismatch(pictures.load(path), actual, mask, timing)
        driver.differing_pictures = mismatch.pictures if mismatch else {}
        return mismatch and mismatch.words

    with driver.step(f"picture {name}"):
        driver.catch_up()
        finish_picture(driver)
        actual = pictures.shot_of(driver.backend.picture(), driver.screen.sprites, timing)
        pictures.counted_pixels(actual.picture.size, mask, [], timing)  # an update must refuse a wrong mask too
        fault = driver.screens.judge(name, "picture", find_fault, lambda path: pictures.store(actual, path))
        stem = driver.pictures_stem
        paths = {kind: stem.with_name(f"{stem.name}-{name}.{kind}.png") for kind in _KINDS}
        for path in paths.values():
            with suppress(OSError):
                path.unlink()  # an earlier failure's
        if not fault:
            driver.differing_pictures = {}
            return
        driver.differing_pictures = driver.differing_pictures or {"actual": actual.picture}
        raise driver.failure(Failure, f'picture "{name}": {fault}{_leave(driver, paths)}')


def _leave(driver: Driver, paths: dict[str, Path]) -> str:
    lines = ""
    for kind, picture in driver.differing_pictures.items():
        try:
            with writing(paths[kind]), paths[kind].open("wb") as file:
                picture.save(file, format="PNG")
        except (OSError, InputError) as error:
            lines += f"\n{kind}: not written: {error}"
        else:
            lines += f"\n{kind}: {paths[kind]}"
    return lines
