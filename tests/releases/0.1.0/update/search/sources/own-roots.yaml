from: entry-roots
