library: libhelper.so.1
