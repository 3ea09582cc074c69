# None of the bundled sources, so that the machine's own files stay out of the answers.
sources: [own-roots, kit]
drivers: kit-driver
rare_drivers: []
