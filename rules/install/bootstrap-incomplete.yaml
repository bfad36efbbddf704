id: bootstrap-incomplete
title: Bootstrapping did not complete
severity: error
grace: 0m
persistent: true
confidence: low
summary: "The install stopped: bootstrapping did not complete"
match:
  signature:
    patterns:
      - '[Ff]ailed to wait for bootstrapping to complete|Bootstrap failed to complete|waiting for bootstrap-complete: '
    about: [ClusterVersion]
explanation: >-
  The control-plane machines did not take over from the bootstrap machine in time. They may not
  have booted, fetched their configuration from api-int on port 22623, pulled their images or
  formed etcd.
next_steps:
  - text: Collect the bootstrap machine's logs, from the install directory.
    command: openshift-install gather bootstrap
  - text: If the API answers, see whether the control-plane nodes joined.
    command: oc get nodes
  - text: Read bootkube.log in the bundle, and the consoles of any machines that did not join.
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
# Seen in https://github.com/okd-project/okd/issues/294
examples:
  fires:
    - message: 'level=fatal msg="failed to wait for bootstrapping to complete: timed out waiting for the condition"'
    - message: 'level=error msg=Bootstrap failed to complete: timed out waiting for the condition'
  quiet:
    - message: 'level=info msg=Waiting up to 30m0s for bootstrapping to complete...'
