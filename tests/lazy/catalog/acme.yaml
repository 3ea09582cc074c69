cuda: any
library:
  linux: libacme.so
  windows: libacme.dll
  lazy:
    absent: 7
    too_old: 8
    reasons: acmeText
    reasons_by_pointer: acmeTextInto
    harmless: acmeRegister
    no_status: [acmeSum, acmeWide]
