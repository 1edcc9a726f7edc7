"""The hardware that a CRT's header can name, by its number in the format's specification."""

_NAMES = (
    *("generic", "Action Replay", "KCS Power Cartridge", "Final Cartridge III", "Simons' BASIC", "Ocean"),
    *("Expert Cartridge", "Fun Play", "Super Games", "Atomic Power", "Epyx Fastload", "Westermann Learning"),
    *("Rex Utility", "Final Cartridge I", "Magic Formel", "C64 Game System", "Warp Speed", "Dinamic", "Zaxxon"),
    *("Magic Desk", "Super Snapshot V5", "Comal-80", "Structured Basic", "Ross", "Dela EP64", "Dela EP7x8"),
    *("Dela EP256", "Rex EP256", "Mikro Assembler", "Final Cartridge Plus", "Action Replay 4", "Stardos"),
    *("EasyFlash", "EasyFlash Xbank", "Capture", "Action Replay 3", "Retro Replay", "MMC64", "MMC Replay"),
    *("IDE64", "Super Snapshot V4", "IEEE-488", "Game Killer", "Prophet64", "EXOS", "Freeze Frame"),
    *("Freeze Machine", "Snapshot 64", "Super Explode V5.0", "Magic Voice", "Action Replay 2", "MACH 5"),
    *("Diashow maker", "Pagefox", "Kingsoft", "Silverrock 128", "Formel 64", "RGCD", "RR-Net MK3", "EasyCalc"),
    *("GMod2", "MAX Basic", "GMod3", "ZIPP-CODE 48", "Blackbox V8", "Blackbox V3", "Blackbox V4"),
    *("REX RAM-Floppy", "BIS-Plus Cartridge", "SD-BOX", "MultiMAX", "Blackbox V9", "Lt. Kernal Host Adaptor"),
    *("RAMLink", "Drean", "IEEE Flash! 64", "Turtle Graphics II", "Freeze Frame MK2", "Partner 64"),
    *("Hyper-BASIC", "Universal Cartridge 1", "Universal Cartridge 1.5", "Universal Cartridge 2"),
    *("BMP Data Turbo 2000", "Profi-DOS", "Magic Desk 16", "Megabyter"),
)


def type_name(number: int) -> str:
    return _NAMES[number] if number < len(_NAMES) else "unknown"
