stub_dirs: stubs
