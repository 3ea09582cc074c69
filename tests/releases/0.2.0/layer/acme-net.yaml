description: An entry with release lines, a policy and relations
aliases: acme-network
major_in_name: true
packages: {pypi: acme-net-cu<major>, conda: libacme-net}
refuse:
  - {version: "==3.1.*", reason: it hangs}
  - {under: $RETIRED, reason: it is retired}
releases:
  - cuda: 12
    linux: libacme_net.so.3
    windows: acme_net_3.dll
    pypi: acme-net-next
    requires: acme-base
    optional: acme-extra
    opens: acme-jit
    companions: [{file: libacme_net_tune.so.3, late: true, optional: true}]
  - {cuda: 11, linux: libacme_net.so.2}
library:
  opens: acme-rt
  beside: acme_net.table
headers:
  marker: acme_net.h
  version: {file: acme_net.h, macros: [NET_MAJOR, NET_MINOR]}
  place: include/net
relations:
  - {kind: headers, with: "library:<NAME>", same: 2, reason: the structs differ}
  - {kind: library, with: acme-jit, not_older: 1, leads: true, cuda: 11}
