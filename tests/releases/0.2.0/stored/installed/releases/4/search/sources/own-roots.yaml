# The bundled entries' roots would see the machine, so it waits for a variable that names another.
{from: entry-roots, when: [ACME_HOME, ACME_NCCL]}
