# Over a bundled entry.
extends: true
roots: $ACME_NCCL
