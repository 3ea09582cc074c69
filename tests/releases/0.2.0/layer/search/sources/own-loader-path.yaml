{from: loader-path, when: THIS_MACHINE}
