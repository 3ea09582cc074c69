library: {root: lib, wheel: <wheel>/lib}
program: {root: bin}
static: {root: lib}
bitcode: {root: lib}
headers: {root: include}
