"""Finding VICE, and starting and ending its process."""
