"""The files that are not disk images: cartridges, tape archives, PC64 files, and those that are none of ours."""
