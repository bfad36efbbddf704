id: destroy-lacks-metadata
title: The installer has no record of the cluster to destroy
severity: error
grace: 0m
persistent: true
confidence: high
summary: "The installer cannot destroy the cluster without metadata.json"
match:
  signature:
    patterns:
      - 'while preparing to destroy cluster: open \S*metadata\.json'
explanation: >-
  destroy cluster reads metadata.json from the install directory to learn which resources belong to
  the cluster. Usually --dir is missing or wrong. The file is also gone after a destroy that
  succeeded.
next_steps:
  - text: Find the directory of the install, and pass it with --dir.
  - text: If the file is lost, write it again from the infrastructure name, cluster ID and region of the cluster.
    risk: A wrong infrastructure name deletes the resources of another cluster.
references:
  - https://github.com/openshift/installer/blob/main/cmd/openshift-install/destroy.go
examples:
  fires:
    - message: 'FATAL Failed while preparing to destroy cluster: open demo/metadata.json: no such file or directory'
  quiet:
    - message: 'INFO Uninstallation complete!'
