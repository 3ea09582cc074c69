{roots: $EARLY, before: kit}
