runtime: {windows: kernel32.dll}
