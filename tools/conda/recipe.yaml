# Builds this checkout as two conda packages, with rattler-build. docs/install.md has the command.
context:
  version: "0.3.0" # A test below fails if CMakeLists.txt has another.

recipe:
  name: nvfind
  version: ${{ version }}

outputs:
  # The command, the C and C++ libraries, and the catalog.
  - package:
      name: nvfind
    source:
      path: ../..
    build:
      script:
        - >-
          cmake -S . -B build -G Ninja $CMAKE_ARGS -DCMAKE_INSTALL_PREFIX="$PREFIX" -DCMAKE_INSTALL_LIBDIR=lib
          -DNVFIND_BUILD_TESTS=OFF
        - cmake --build build -j "$CPU_COUNT" --target install
    requirements:
      build:
        - ${{ compiler("c") }}
        - ${{ compiler("cxx") }}
        - ${{ stdlib("c") }}
        - cmake >=3.22
        - ninja
      host: [cli11, libboost-devel, libmd, minizip, nlohmann_json, yaml-cpp, zlib]
      run_exports:
        - ${{ pin_subpackage("nvfind", upper_bound="x.x") }}
    tests:
      - script:
          - nvfind --version | grep -x "nvfind ${{ version }}"
          - nvfind catalog validate
          - nvfind trace -- true
      - package_contents:
          lib: [nvfind]
          include: [nvfind/nvfind.h]
          files: [share/bash-completion/completions/nvfind, share/zsh/site-functions/_nvfind]

  # The Python package. It uses the first package where the wheel has binaries of its own.
  - package:
      name: nvfind-python
    source:
      path: ../..
    build:
      script:
        - python -m pip install --no-deps --no-build-isolation -C wheel.cmake=false --target staged .
        - cp -r staged/nvfind staged/nvfind-*.dist-info "$SP_DIR/"
        - mkdir "$SP_DIR/nvfind/bin"
        - ln -sr "$PREFIX/bin/nvfind" "$SP_DIR/nvfind/bin/nvfind"
        - >-
          $CC $CFLAGS $LDFLAGS -shared -fPIC $(python3-config --includes) tools/python/extension.c -lnvfind
          -o "$SP_DIR/nvfind/lib/_nvfind.so"
    requirements:
      build:
        - ${{ compiler("c") }}
        - ${{ stdlib("c") }}
      host:
        - ${{ pin_subpackage("nvfind", exact=True) }}
        - pip
        - python
        - scikit-build-core >=0.10
      run:
        - ${{ pin_subpackage("nvfind", exact=True) }}
        - python
    tests:
      - script:
          - python -m nvfind --version
          - python -c "import nvfind; assert nvfind.explain('cudnn').searches"
          - python -m nvfind.pathfinder -c "import cuda.pathfinder as p; assert p.__name__ == 'nvfind.pathfinder'"

about:
  summary: Finds and loads NVIDIA libraries, headers and tools wherever they were installed
  license: Apache-2.0
  license_file: LICENSE
