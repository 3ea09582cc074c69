disabled: true
