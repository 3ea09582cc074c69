library: [{file: libacme_base.so.13, cuda: 13}]
