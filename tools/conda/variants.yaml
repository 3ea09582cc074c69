# What conda-forge's own pinning would supply. Each Python in the list gives one nvfind-python package.
c_compiler_version: ["14"]
cxx_compiler_version: ["14"]
c_stdlib: [sysroot]
c_stdlib_version: ["2.28"]
python: ["3.13"]
