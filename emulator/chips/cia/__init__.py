"""The 6526 and 8521 Complex Interface Adapter."""
