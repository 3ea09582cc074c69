{from: path, when: USE_PATH, kinds: program, after: kit}
