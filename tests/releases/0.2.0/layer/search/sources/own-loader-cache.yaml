{from: loader-cache, when: THIS_MACHINE}
