format: 1
description: Ahead of the update's sources
extends: true
# Those from own-anchor on would see the machine, and so wait for a variable that is never set.
sources: [own-wheels, site, own-anchor, own-loader-cache, own-loader-path, own-registry, own-system-python,
          own-vendored]
drivers: kit-driver
rare_drivers: hosted-driver
