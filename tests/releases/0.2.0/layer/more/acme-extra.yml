{cuda: any, library: libacme_extra.so.1}
