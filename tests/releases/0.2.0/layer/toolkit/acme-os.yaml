static: libacme_os.a
