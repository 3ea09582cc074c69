{from: registry, when: THIS_MACHINE}
