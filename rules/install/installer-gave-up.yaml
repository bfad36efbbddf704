id: installer-gave-up
title: The installer gave up
severity: error
confidence: low
summary: "The installer gave up"
match:
  check: installer-gave-up
logs:
  # Every run is appended to one log. One that tries again decides, and one that only gathers does not.
  - in: ^installer/
    anchors: ["Install complete", "Waiting up to", "Creating infrastructure", "safe to remove"]
    pattern: 'Install complete!|Waiting up to \S+ .*for (?:the Kubernetes API|bootstrapping|the cluster)|Creating infrastructure resources|safe to remove the bootstrap'
    effect: closes-all
  - in: ^installer/
    anchors: ["level=fatal", "FATAL "]
    pattern: '(?:level=fatal msg=|^FATAL )'
    subject: {kind: ClusterVersion, name: version}
  - in: ^installer/
    anchors: ["failed to initialize the cluster", "Bootstrap failed to complete", "failed to fetch", "Failed waiting for Kubernetes API", "were not stable"]
    pattern: '(?:level=(?:error|fatal) msg="?|^(?:ERROR|FATAL) )(?:failed to initialize the cluster|Bootstrap failed to complete|failed to fetch [A-Z]|Failed waiting for Kubernetes API|These cluster operators were not stable)'
    subject: {kind: ClusterVersion, name: version}
  - in: ^installer/
    anchors: ["Error: "]
    pattern: '(?:level=error msg="?|^ERROR )Error: '
    subject: {kind: ClusterVersion, name: version}
  # Other programs log fatal lines too, so a line that only the installer writes must be there.
  - in: ^installer/
    anchors: ["Waiting up to", "Consuming ", "Creating infrastructure", "luster operator", "initialize the cluster", "ootstrap", "failed to fetch", "install-config", "install config"]
    pattern: '(?:msg="?|^[A-Z]+ ).*(?:Waiting up to \d|Consuming .* from target directory|Creating infrastructure resources|Cluster operator \S+ \w+ is |failed to initialize the cluster|Bootstrap failed to complete|operators were not stable|bootstrapping to complete|failed to fetch [A-Z]|install[- ]config)'
    subject: {kind: Installer, name: installer}
explanation: >-
  The installer stopped with an error. What it names is often a victim, so without a bundle or a
  gather beside its log the diagnosis goes only as far as the conditions that it printed.
next_steps:
  - text: If the API answers, collect a snapshot and triage that.
    command: oc adm must-gather
  - text: If it does not, collect the bootstrap machine's logs, from the install directory.
    command: openshift-install gather bootstrap
references:
  - https://github.com/openshift/installer/blob/main/cmd/openshift-install/create.go
  - https://github.com/openshift/installer/blob/main/cmd/openshift-install/command/gather.go
examples:
  fires:
    - cause: ClusterVersion/version
      files:
        install.log: |
          level=info msg=Creating infrastructure resources...
          level=fatal msg=something went wrong
  quiet:
    - files:
        cvo.log: |
          level=fatal msg=another program gave up
    - files:
        install.log: |
          level=fatal msg=something went wrong
          level=info msg=Install complete!
