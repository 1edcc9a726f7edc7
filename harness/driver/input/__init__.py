"""The keyboard and the joysticks: which keys give a character, and how long each is held."""
