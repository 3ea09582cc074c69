python_packages: acme_py_cu<major>-*
python_wheels: acme_*_cu<major>-*
