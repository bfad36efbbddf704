id: admission-refuses-pod
title: Admission does not let a pod through
severity: error
grace: 10m
confidence: high
summary: "{subject} {reason}"
match:
  check: admission-refuses-pod
explanation: >-
  Every new pod must fit the namespace's quotas, its pod security level and, on OpenShift, a
  SecurityContextConstraints that its account may use. These rules were run on the workload's
  template.
next_steps:
  - text: Look at it.
    command: oc get {object} -o yaml
  - text: Change it, or the pod template of {victim}, whichever is not as it was meant.
    risk: A quota, a security level or a grant was set for a reason.
references:
  - https://kubernetes.io/docs/concepts/policy/resource-quotas/
  - https://kubernetes.io/docs/concepts/security/pod-security-standards/
examples:
  fires:
    - cause: ResourceQuota/shop/small
      objects:
        - kind: Deployment
          metadata: {name: web, namespace: shop}
          spec: {replicas: 1, template: {spec: {containers: [{name: web, resources: {requests: {cpu: '2'}}}]}}}
          status: {conditions: [{type: Progressing, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}]}
        - kind: ResourceQuota
          metadata: {name: small, namespace: shop}
          status: {hard: {requests.cpu: '2'}, used: {requests.cpu: '1'}}
  quiet:
    - objects:
        - kind: Deployment
          metadata: {name: web, namespace: shop}
          spec: {replicas: 1, template: {spec: {containers: [{name: web, resources: {requests: {cpu: '2'}}}]}}}
          status: {conditions: [{type: Progressing, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}]}
        - kind: ResourceQuota
          metadata: {name: small, namespace: shop}
          status: {hard: {requests.cpu: '4'}, used: {requests.cpu: '1'}}
