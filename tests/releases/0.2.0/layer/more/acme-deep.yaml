# Never loaded here: the sanitizers refuse RTLD_DEEPBIND.
library: {linux: libacme_deep.so.1, load: [deepbind, dll-directory]}
