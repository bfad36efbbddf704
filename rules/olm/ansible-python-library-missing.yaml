id: ansible-python-library-missing
title: An Ansible module lacks its Python library
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "An Ansible module lacks its Python library"
match:
  signature:
    patterns:
      - 'Failed to import the required Python library \(\S+\)'
explanation: >-
  The library is not installed for the Python interpreter that the message names. Often it was installed
  for another interpreter or in a virtual environment. The k8s modules need the kubernetes library, and
  older ones need openshift.
next_steps:
  - text: Try the import with the interpreter that the message names.
  - text: Install the library for that interpreter or in the operator's image, or set ansible_python_interpreter.
    changes: true
# Seen in https://github.com/operator-framework/operator-sdk/issues/3753
examples:
  fires:
    - message: 'fatal: [localhost]: FAILED! => {"msg": "Failed to import the required Python library (kubernetes) on host''s Python /usr/bin/python3."}'
  quiet:
    - message: 'Python library loaded'
