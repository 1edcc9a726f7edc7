"""Playing in a window. Only the modules inside import pygame, which is an extra."""

import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager

from knockbridge.harness.play.front_end import FrontEnd, NoFrontEnd
from knockbridge.harness.play.live_sound import Speaker

_UNSEEN_DRIVERS = ("dummy", "offscreen")  # SDL falls back on these without a word


@contextmanager
def open_window(title: str) -> Iterator[FrontEnd]:
    chosen_driver = os.environ.get("SDL_VIDEODRIVER")
    if not (chosen_driver or sys.platform in ("win32", "darwin") or os.environ.get("WAYLAND_DISPLAY")):
        if not os.environ.get("DISPLAY"):
            raise NoFrontEnd("there is no display")
        os.environ["SDL_VIDEODRIVER"] = "x11"  # or SDL would go on to drivers that complain aloud
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        import pygame
    except ImportError:
        raise NoFrontEnd("the `window` extra (pygame-ce) is not installed") from None
    from knockbridge.harness.play.window.view import Window

    try:
        try:
            pygame.display.init()
            if not chosen_driver and pygame.display.get_driver() in _UNSEEN_DRIVERS:
                raise NoFrontEnd("the display cannot be opened")
            if pygame.display.get_driver() == "x11":
                # OpenGL would copy the whole window for each changed cell, and in software where there is no GPU.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            window = Window(title)
        except pygame.error as error:
            raise NoFrontEnd(f"the display cannot be opened ({error})") from None
        yield window
    finally:
        pygame.quit()


def open_speaker() -> AbstractContextManager[Speaker]:
    """Only while a window is open."""
    from knockbridge.harness.play.window.speaker import DeviceSpeaker

    return closing(DeviceSpeaker())
