import gc

# Most runs are over in a tenth of a second, and at its usual pace the collector would take a sixth of that.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def start() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from knockbridge.harness.cli import main

    try:
        # On Windows click would match every argument against the host's files, a pattern for a disk's files too.
        main(prog_name="knockbridge", windows_expand_args=False)
    finally:
        gc.freeze()


if __name__ == "__main__":
    start()
