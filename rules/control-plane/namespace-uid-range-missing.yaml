id: namespace-uid-range-missing
title: A namespace has no range of user IDs
severity: error
grace: 10m
confidence: medium
summary: "{subject} cannot create pods because the namespace lacks its SCC annotations"
match:
  signature:
    patterns:
      - 'unable to find annotation openshift\.io/sa\.scc\.'
explanation: >-
  The cluster-policy-controller gives each new namespace a UID range and an SELinux label, and pods
  cannot be admitted without them. This is normal for some seconds after a namespace is made. If it
  lasts, that container in the kube-controller-manager pods is not working, or a tool such as GitOps
  removes the annotations.
next_steps:
  - text: Check the controller manager's pods.
    command: oc get pods -n openshift-kube-controller-manager
  - text: Read the controller's log.
    command: oc logs -n openshift-kube-controller-manager -l app=kube-controller-manager -c cluster-policy-controller --tail=50
references:
  - https://github.com/openshift/microshift/blob/main/vendor/github.com/openshift/apiserver-library-go/pkg/securitycontextconstraints/sccmatching/matcher.go
examples:
  fires:
    - message: 'pods "web-" is forbidden: error fetching namespace "shop": unable to find annotation openshift.io/sa.scc.uid-range'
  quiet:
    - message: 'annotation openshift.io/sa.scc.uid-range: 1000650000/10000'
