format: 1
description: A source with every key for its own roots
extends: false
disabled: false
found_via: our-site
from: roots
roots:
  all: $SITE
  linux: $SITE_LINUX
  windows: $SITE_WINDOWS
  linux-x86_64: $SITE_X64
  linux-aarch64: $SITE_ARM
  windows-x86_64: $SITE_WIN_X64
  windows-aarch64: $SITE_WIN_ARM
variables:
  all: SITE_V<major>
  linux: SITE_LINUX_V<major>
  windows: SITE_WINDOWS_V<major>
  linux-x86_64: SITE_X64_V<major>
  linux-aarch64: SITE_ARM_V<major>
  windows-x86_64: SITE_WIN_X64_V<major>
  windows-aarch64: SITE_WIN_ARM_V<major>
path_lists: SITE_PATH
only_first: true
except: $SITE_EXCEPT
when: SITE_ON
unless: SITE_OFF
marker:
  all: site.mark
  linux: linux.mark
  windows: windows.mark
  linux-x86_64: cpu.mark
  linux-aarch64: cpu.mark
  windows-x86_64: win-x64.mark
  windows-aarch64: win-arm.mark
kinds: [library, program, static, bitcode, headers]
trees: [wheel, conda, product, root, system]
dirs:
  library:
    all: site-lib
    linux: [{dir: site-lib/12, cuda: 12}]
    windows: site-dll
    linux-x86_64: site-x64
    linux-aarch64: site-arm
    windows-x86_64: site-win-x64
    windows-aarch64: site-win-arm
  program: site-bin
  static: site-static
  bitcode: site-bitcode
  headers: site-include
