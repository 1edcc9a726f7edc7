"""How the DOS keeps files in sectors: the block map, the directory, and the files of each kind."""
