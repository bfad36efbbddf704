id: extension-bundle-unsupported
title: OLM v1 cannot install this kind of bundle
severity: error
grace: 10m
confidence: high
persistent: true
summary: "{subject} asks for a bundle that OLM v1 does not support"
match:
  signature:
    patterns:
      - 'unsupported bundle: [^\n]+'
    about: [ClusterExtension]
explanation: >-
  The bundle needs a feature or an install mode that OLM v1 does not offer in this release.
next_steps:
  - text: Read the whole message.
    command: oc describe {object}
  - text: Install it through a Subscription, or choose a version that does without the feature.
    changes: true
references:
  - https://github.com/operator-framework/operator-controller/blob/main/internal/operator-controller/rukpak/render
examples:
  fires:
    - message: 'unsupported bundle: bundle does not support AllNamespaces install mode'
  quiet:
    - message: 'Desired state reached'
