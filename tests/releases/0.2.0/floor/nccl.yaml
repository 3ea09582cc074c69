library: libnccl.so.2
