# A program on PATH that is part of no installation above, or a wrapper for it
found_via: path
from: path
kinds: program
