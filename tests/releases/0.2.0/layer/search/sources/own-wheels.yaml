{from: python, found_via: site-packages, trees: wheel}
