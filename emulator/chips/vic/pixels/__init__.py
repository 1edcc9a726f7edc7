"""What follows from the record of a raster line: its pixels, and the collisions of its sprites."""
