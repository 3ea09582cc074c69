program: acme-debug
