"""The window: the picture, enlarged by a whole number so that it stays crisp, over the help line."""

import time

import pygame

from knockbridge.emulator.timing import PICTURE_WIDTH, TIMINGS
from knockbridge.emulator.video.frame import Frame
from knockbridge.emulator.video.palette import COLORS, RGBI_COLORS
from knockbridge.emulator.video.render import render
from knockbridge.emulator.video.vdc_frame import VdcFrame
from knockbridge.harness.play.front_end import QUIT, Event, Help, Motion
from knockbridge.harness.play.window.devices import Keyboard, Pads

HELP_HEIGHT = 26
_TALLEST = max(timing.picture_height for timing in TIMINGS.values())
_LARGEST_FIRST_SCALE = 4
_DESKTOP_SHARE = 0.9
_HELP_BACKGROUND, _HELP_KEY, _HELP_MEANING = "#1c1c1c", "#ffffff", "#a8a8a8"
_FONT_SIZES = (20, 18, 16, 14, 12)
# pygame's own wait wakes every millisecond, which costs more than the machine does.
_LONGEST_SLEEP = 0.025


class Window:
    def __init__(self, title: str) -> None:
        pygame.font.init()
        width, height = (side * _DESKTOP_SHARE for side in pygame.display.get_desktop_sizes()[0])
        scale = min(_scale_for(int(width), int(height) - HELP_HEIGHT), _LARGEST_FIRST_SCALE)
        pygame.display.set_caption(title)
        self._surface = pygame.display.set_mode(
            (PICTURE_WIDTH * scale, _TALLEST * scale + HELP_HEIGHT), pygame.RESIZABLE
        )
        pygame.key.start_text_input()
        self._devices = (Keyboard(), Pads())
        self._pixels = bytes(PICTURE_WIDTH * _TALLEST)
        self._width, self._colors = PICTURE_WIDTH, COLORS
        self._help: Help = ()

    @property
    def _height(self) -> int:
        return len(self._pixels) // self._width

    def show(self, frame: Frame | VdcFrame, help_line: Help) -> None:
        picture = render(frame)
        before, self._pixels, self._width = self._pixels, picture.tobytes(), picture.width
        self._colors = RGBI_COLORS if isinstance(frame, VdcFrame) else COLORS
        if help_line != self._help or before[0] != self._pixels[0] or len(before) != len(self._pixels):
            self._help = help_line
            self._draw_all()
        elif changed := [y for y in range(self._height) if self._line(before, y) != self._line(self._pixels, y)]:
            pygame.display.update(self._draw_lines(changed[0], changed[-1] + 1))

    def wait(self, seconds: float) -> list[Event]:
        end = time.monotonic() + seconds
        while not (events := self._events()) and (left := end - time.monotonic()) > 0:
            time.sleep(min(left, _LONGEST_SLEEP))
        return events

    def _events(self) -> list[Event]:
        events = []
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                events.append(Event(QUIT, Motion.DOWN))
            elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
                self._draw_all()
            else:
                events += [found for device in self._devices for found in device.translate(event)]
        return events

    def _draw_all(self) -> None:
        self._surface.fill(self._colors[self._pixels[0]])  # the border goes on to the window's edge
        self._draw_lines(0, self._height)
        self._draw_help()
        pygame.display.flip()

    def _draw_lines(self, top: int, bottom: int) -> pygame.Rect:
        room = pygame.Rect(0, 0, self._surface.get_width(), self._surface.get_height() - HELP_HEIGHT)
        lines = pygame.image.frombuffer(
            self._pixels[top * self._width : bottom * self._width], (self._width, bottom - top), "P"
        )
        lines.set_palette(self._colors)
        across, down = self._scales(*room.size)
        place = ((room.width - self._width * across) // 2, (room.height - self._height * down) // 2 + top * down)
        self._surface.set_clip(room)
        drawn = self._surface.blit(pygame.transform.scale_by(lines.convert(), (across, down)), place)
        self._surface.set_clip(None)
        return drawn

    def _scales(self, width: int, height: int) -> tuple[int, int]:
        """The VDC's pixels are half as wide as the VIC's, and with interlace half as high. Its border may be cut."""
        scale = _scale_for(width, height)
        if self._width == PICTURE_WIDTH:
            return scale, scale
        across = max(1, scale // 2)
        return across, max(1, min(2 * across, round(height / self._height)))

    def _line(self, pixels: bytes, y: int) -> bytes:
        return pixels[y * self._width : (y + 1) * self._width]

    def _draw_help(self) -> None:
        width, height = self._surface.get_size()
        bar = self._surface.fill(_HELP_BACKGROUND, (0, height - HELP_HEIGHT, width, HELP_HEIGHT))
        parts = [part for key, does in self._help for part in ((f"  {key} ", _HELP_KEY), (f"{does}  ", _HELP_MEANING))]
        for size in _FONT_SIZES:
            font = pygame.font.Font(None, size)
            words = [font.render(text, True, color) for text, color in parts]
            if (spare := width - sum(word.get_width() for word in words)) >= 0:
                break
        left = max(0, spare // 2)
        for word in words:
            left += self._surface.blit(word, word.get_rect(midleft=(left, bar.centery))).width


def _scale_for(width: int, height: int) -> int:
    return max(1, min(width // PICTURE_WIDTH, height // _TALLEST))
