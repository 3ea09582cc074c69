{extends: true, numbered_as_cuda: true, wheel: acme/base}
