libary: libacme.so.2
