"""Files that Python runs as it starts. They stand alone, since importing nvfind takes many milliseconds."""
