library: libacme_old.so.1
