# Every target installs what it lacks on Debian and Ubuntu. Plain CMake never installs anything.
BUILD ?= build
JOBS ?= $(shell nproc)
CMAKE_FLAGS ?=
CATALOG ?= catalog
# Only the command line sets it, since conda's compilers and others have a variable of this name.
ARCH := $(shell uname -m)
FUZZ_SECONDS ?= 600
FUZZ_TARGETS ?=
ALONE ?= engine tools/cli
comma := ,

.PHONY: all configure dev install run test test-real test-frameworks test-sanitizers fuzz bench test-windows test-aarch64 test-install record-release catalog-release portable-tools package wheel lint format docs clean

# Each target uses all of JOBS by itself, and some share a build tree.
.NOTPARALLEL:

installed := nvfind nvfind_shared nvfind_cli

all: configure
	cmake --build $(BUILD) -j $(JOBS) --target $(installed) compile_kernel

# PREFIX and DESTDIR reach CMake through the environment, where no character needs quoting. Only the command line
# sets PREFIX, since conda-build and others have a variable of that name. Some shells leave its ~ as it is.
install: export PREFIX :=
install: configure
	cmake --build $(BUILD) -j $(JOBS) --target $(installed)
	case $$PREFIX in "~"/*) PREFIX=$$HOME/$${PREFIX#*/} ;; esac; \
	cmake --install $(BUILD) $${PREFIX:+--prefix "$$PREFIX"}

configure:
	@tools/setup/packages.sh build
	@if [ ! -f $(BUILD)/CMakeCache.txt ]; then cmake -S . -B $(BUILD) -G Ninja $(CMAKE_FLAGS); \
	elif [ -n "$(CMAKE_FLAGS)" ] || [ ! -f $(BUILD)/cmake_install.cmake ]; then cmake -S . -B $(BUILD) $(CMAKE_FLAGS); fi

run: all
	@tools/setup/tour.sh $(BUILD)/bin/nvfind $(BUILD)/sample

test: configure
	@tools/setup/packages.sh test
	cmake --build $(BUILD) -j $(JOBS)
	ctest --test-dir $(BUILD) -j $(JOBS) --output-on-failure --no-tests=error

# The edit loop: unoptimized, file by file, and only the tests of what has changed, or those that TESTS matches.
dev: export TESTS := $(TESTS)
dev:
	@tools/setup/packages.sh build test dev
	@[ -f $(BUILD)/dev/build.ninja ] || cmake -S . -B $(BUILD)/dev -G Ninja -DCMAKE_BUILD_TYPE=None -DNVFIND_UNITY=OFF \
	  $(foreach kind,EXE SHARED,-DCMAKE_$(kind)_LINKER_FLAGS=-fuse-ld=lld) $(CMAKE_FLAGS) >/dev/null
	@cmake --build $(BUILD)/dev -j $(JOBS) --target nvfind_tests
	@python3 -B tools/setup/changed_tests.py $(BUILD)/dev $(JOBS) "$$TESTS"

test-real: configure
	@tools/setup/packages.sh test real
	@tools/setup/fetch-nvidia.sh $(BUILD)/real
	cmake --build $(BUILD) -j $(JOBS) --target nvfind_real_tests
	NVFIND_REAL=$(BUILD)/real $(BUILD)/bin/nvfind_real_tests

test-frameworks: all
	@tools/setup/packages.sh test real clang
	@tools/setup/fetch-frameworks.sh $(BUILD)/frameworks
	NVFIND=$(BUILD)/bin/nvfind FRAMEWORKS=$(BUILD)/frameworks python3 -B -m unittest discover -v tests/frameworks

# Unoptimized, so that no access is hidden from them. Clang builds that in half of GCC's time.
sanitized = cmake -S . -B $(BUILD)/$1 -G Ninja -DCMAKE_CXX_COMPILER=clang++-19 -DNVFIND_SANITIZE=$2 \
  -DCMAKE_BUILD_TYPE=None -DNVFIND_INSTALL=OFF $(CMAKE_FLAGS)

# Not the checks of each use of a pointer, which cost the most. A null one crashes anyway, and `make fuzz` has them all.
undefined := bool,bounds,builtin,enum,float-cast-overflow,integer-divide-by-zero,nonnull-attribute,return,shift
undefined := $(undefined),signed-integer-overflow,unreachable,vla-bound

# These start the program hundreds of times, on code that other tests reach too.
long_sweeps := ^schemas$$|^a program that works alone|much static TLS|^an archive is unpacked|^a list that does not
long_sweeps := $(long_sweeps)|^diff and install|^a VERSION file|10,000 matches|walk leads from|^check foretells|^a plan passes check
long_sweeps := $(long_sweeps)|^50 installations|^installs at the same time|^layouts: fixes

test-sanitizers:
	@tools/setup/packages.sh build test clang
	$(call sanitized,asan,address$(comma)$(undefined)) >/dev/null
	cmake --build $(BUILD)/asan -j $(JOBS)
	ctest --test-dir $(BUILD)/asan -j $(JOBS) --output-on-failure --no-tests=error -E '$(long_sweeps)'
	$(call sanitized,tsan,thread) >/dev/null
	cmake --build $(BUILD)/tsan -j $(JOBS) --target nvfind_thread_tests
	ctest --test-dir $(BUILD)/tsan -j $(JOBS) --output-on-failure --no-tests=error -L threads

fuzz:
	@tools/setup/packages.sh build sources clang
	@tests/fuzz/run.sh $(BUILD)/fuzz $(JOBS) $(FUZZ_SECONDS) $(FUZZ_TARGETS)

bench: all wheel
	@tools/setup/packages.sh test bench
	@tools/setup/fetch-nvidia.sh $(BUILD)/real
	@tools/setup/fetch-frameworks.sh $(BUILD)/frameworks torch
	cmake --build $(BUILD) -j $(JOBS) --target load_twice
	python3 -B tools/bench/bench.py $(BUILD)

test-windows:
	@tools/setup/packages.sh build sources mingw wine
	@tools/setup/cross-test.sh $(BUILD) windows-x86_64 $(JOBS) $(CMAKE_FLAGS)

test-aarch64:
	@tools/setup/packages.sh build sources test aarch64
	@tools/setup/cross-test.sh $(BUILD) linux-aarch64 $(JOBS) $(CMAKE_FLAGS)

record-release:
	@tools/setup/packages.sh build test
	@tools/setup/record-release.sh $(BUILD) $(JOBS) "$(REV)" $(CMAKE_FLAGS)

catalog-release: export CATALOG := $(CATALOG)
catalog-release: configure
	@tools/setup/packages.sh archive
	cmake --build $(BUILD) -j $(JOBS) --target nvfind_cli
	@tools/setup/catalog-release.sh $(BUILD)/bin/nvfind "$$CATALOG" $(BUILD)/dist

# The packages and the wheel run on glibc 2.28. They share one build tree, so the engine is compiled once for both.
portable := $(BUILD)/manylinux-$(ARCH)
toolchain := $(abspath $(BUILD))/toolchains/manylinux-$(ARCH)/toolchain.cmake
portable_flags := -DCMAKE_TOOLCHAIN_FILE=$(toolchain) -DCMAKE_PREFIX_PATH=$(abspath $(BUILD))/deps/manylinux-$(ARCH) \
  -DNVFIND_BUILD_TESTS=OFF -DCMAKE_INSTALL_LIBDIR=lib $(CMAKE_FLAGS)

# With position-independent dependencies of its own, so that the shared library needs no others.
portable-tools:
	@tools/setup/packages.sh build sources package
	@tools/setup/manylinux-toolchain.sh $(BUILD)/toolchains $(ARCH)
	@tools/setup/static-deps.sh $(BUILD)/deps manylinux-$(ARCH) $(toolchain)

# -U forgets what a wheel's build has left in the cache.
package: portable-tools
	cmake -S . -B $(portable) -G Ninja -U 'SKBUILD*' -U CMAKE_INSTALL_PREFIX $(portable_flags)
	cmake --build $(portable) -j $(JOBS)
	cpack --config $(portable)/CPackConfig.cmake -B $(BUILD)/dist
	@rm -rf $(BUILD)/dist/_CPack_Packages

wheel: portable-tools
	CMAKE_BUILD_PARALLEL_LEVEL=$(JOBS) tools/setup/wheel.sh $(BUILD) $(portable) $(ARCH) $(portable_flags)

test-install:
	@tools/setup/packages.sh build sources package install clang
	@tests/install/run.sh $(BUILD)

lint:
	@tools/setup/packages.sh build sources mingw clang lint
	@tools/setup/lint.sh $(BUILD) $(ALONE)

format:
	@tools/setup/packages.sh lint
	find engine schema tools tests \( -name '*.[ch]pp' -o -name '*.[ch]' \) -print0 | xargs -0 clang-format-19 -i

docs: configure
	cmake --build $(BUILD) -j $(JOBS) --target nvfind_cli write_schemas
	$(BUILD)/bin/write_schemas schema
	python3 tools/docs/components.py $(BUILD)/bin/nvfind > docs/components.md
	python3 tools/docs/causes.py engine/include/nvfind/causes.def > docs/causes.md
	python3 tools/docs/man_page.py docs/cli.md > docs/nvfind.1

clean:
	rm -rf $(BUILD)
