id: oc-cluster-up-fails
title: oc cluster up or Minishift cannot start OpenShift 3
severity: error
grace: 10m
confidence: medium
summary: "oc cluster up or Minishift cannot start OpenShift 3"
match:
  signature:
    patterns:
      - 'did not detect an --insecure-registry argument on the Docker daemon'
      - 'Error during ''cluster up'' execution'
    general: true
explanation: >-
  oc cluster up runs OpenShift 3 in Docker, and Minishift runs it in a VM. Docker must allow plain
  access to the service network 172.30.0.0/16, and the containers must reach the API and DNS through
  the host's firewall. Both tools are retired, and CRC replaces them.
next_steps:
  - text: Check the insecure registries.
    command: docker info
  - text: Add only 172.30.0.0/16 to insecure-registries in Docker's daemon.json and restart Docker, or move to CRC.
    risk: Docker does not verify registries in that range, so use it only on a development machine.
# Seen in https://github.com/openshift/origin/issues/20581
# Seen in https://github.com/minishift/minishift/issues/3230
examples:
  fires:
    - message: 'Error: did not detect an --insecure-registry argument on the Docker daemon'
  quiet:
    - message: '-- Checking Docker daemon configuration ... OK'
