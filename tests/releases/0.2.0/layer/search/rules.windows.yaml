extends: true
runtime: {windows: user32.dll}
