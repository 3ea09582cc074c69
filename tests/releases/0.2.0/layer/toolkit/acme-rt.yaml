numbered_as_cuda: true
library: libacme_rt.so.12
static: {linux: libacme_rt.a, requires: acme-os, place: {linux: lib/rt}}
headers:
  marker: acme_rt.h
  files: [acme_rt*, rt_*.h]
  version: {file: acme_rt.h, macros: [RT_MAJOR, RT_MINOR]}
