{from: system-python, when: THIS_MACHINE}
