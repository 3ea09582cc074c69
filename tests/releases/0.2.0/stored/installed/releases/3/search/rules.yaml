extends: true
driver: {entry: acme-driver, module: /no/such/file}
