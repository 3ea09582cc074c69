roots: $KIT
