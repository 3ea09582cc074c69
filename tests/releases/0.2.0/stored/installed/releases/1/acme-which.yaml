{description: first, library: libacme_which.so.1}
