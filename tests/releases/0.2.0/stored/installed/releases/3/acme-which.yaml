{description: second, library: libacme_which.so.2}
