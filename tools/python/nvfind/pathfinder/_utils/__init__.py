"""Private modules of the original that other programs import."""
