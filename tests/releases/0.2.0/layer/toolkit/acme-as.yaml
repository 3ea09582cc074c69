program: {linux: acme-as, place: [{dir: old/bin, cuda: 11}, bin]}
