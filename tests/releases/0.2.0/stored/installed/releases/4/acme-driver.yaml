library: {linux: libacme_driver.so.1, driver: true}
