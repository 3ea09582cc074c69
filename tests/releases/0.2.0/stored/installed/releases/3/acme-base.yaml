library: [{file: libacme_base.so.12, cuda: 12}, {file: libacme_base.so.11, cuda: 11}]
