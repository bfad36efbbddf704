id: ansible-health-check-failed
title: Hosts fail the checks of openshift-ansible
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "Hosts fail the checks of openshift-ansible"
match:
  signature:
    patterns:
      - '(?:Message: +|"msg": ")One or more checks failed'
      - 'One or more required container images are not available|Not all of the required packages are available at their requested version'
explanation: >-
  openshift-ansible checks memory, disk, Docker storage, packages and images before it installs
  OpenShift 3. The details under each check's name say what is short. Missing packages or images
  usually mean that the repositories, the registry login or the playbook's branch do not match
  openshift_release.
next_steps:
  - text: Read the Details of the failure summary, and try the named package or image on that host.
  - text: Correct the host, its repositories or the registry settings in the inventory, and run the playbook again.
    changes: true
references:
  - https://github.com/openshift/openshift-ansible/tree/release-3.11/roles/openshift_health_checker
examples:
  fires:
    - message: 'Message:  One or more checks failed'
  quiet:
    - message: 'CHECK [memory_availability : master.example.com]'
