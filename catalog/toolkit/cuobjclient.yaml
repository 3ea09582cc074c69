description: cuObject, GPUDirect Storage for object stores
platforms: linux
layout: toolkit
major_in_name: true
packages: {conda: libcuobjclient}
releases:
  - {cuda: 13, linux: libcuobjclient.so.1}
library:
  requires: cufile
headers:
  marker: cuobjclient.h
  files: cuobj*
  packages: {conda: {name: libcuobjclient-dev, since: 13}}
