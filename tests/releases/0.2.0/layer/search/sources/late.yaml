{roots: $LATE, after: kit}
