id: bootstrap-unfinished
title: The bootstrap machine has not finished
severity: error
grace: 30m
persistent: true
confidence: low
summary: "Bootstrapping has not finished: it stands in {place}"
match:
  check: bootstrap-unfinished
logs:
  - in: ^journal/(?:bootkube|all)
    anchors: ["bootkube.service complete"]
    pattern: 'bootkube\.service complete'
    subject: {kind: Bootstrap, name: complete}
  - in: ^host/machine-config-server
    anchors: [" requested by "]
    pattern: 'Pool \S+ requested by '
    subject: {kind: Bootstrap, name: asked}
explanation: >-
  The bootstrap machine pulls the release, renders the manifests, runs a temporary control plane and
  waits for the real one. The bundle does not show it reaching the end.
next_steps:
  - text: Follow it on the bootstrap machine.
    command: journalctl -b -f -u release-image.service -u bootkube.service
  - text: Save the console of each control-plane machine beside the bundle, and run this again.
references:
  - https://github.com/openshift/installer/blob/main/data/data/bootstrap/files/usr/local/bin/bootkube.sh.template
examples:
  fires:
    - cause: ClusterVersion/version
      files:
        log-bundle-1/bootstrap/journals/bootkube.log: |
          Jan 01 11:00:00 bootstrap bootkube.sh[7]: Starting cluster-bootstrap...
  quiet:
    - files:
        log-bundle-1/bootstrap/journals/bootkube.log: |
          Jan 01 11:00:00 bootstrap bootkube.sh[7]: bootkube.service complete
