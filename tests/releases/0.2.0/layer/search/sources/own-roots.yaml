{extends: true, from: entry-roots}
