id: webhook-on-one-node
title: One drain would take down a webhook that fails closed
severity: warning
confidence: high
reported: before-update
before_update: risk
summary: "Webhook {webhook} fails closed, and all of {service} runs on node {node}"
match:
  check: webhook-on-one-node
explanation: >-
  While that node drains, every request that the webhook covers is refused. If it covers pods, that
  can include the webhook's own replacement.
next_steps:
  - text: See what it covers.
    command: oc get {object} -o yaml
  - text: Run a second replica of the webhook on another node.
    changes: true
examples:
  fires:
    - update_to: "4.15"
      objects:
        - {kind: ValidatingWebhookConfiguration, metadata: {name: policy}, webhooks: [{name: check.example.com, failurePolicy: Fail, clientConfig: {service: {namespace: shop, name: web}}}]}
        - {kind: Service, metadata: {name: web, namespace: shop}, spec: {selector: {app: web}}}
        - {kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}}, spec: {nodeName: a, containers: [{resources: {requests: {memory: 1Gi}}}]}, status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}
        - {kind: Pod, metadata: {name: web-2, namespace: shop, labels: {app: web}}, spec: {nodeName: a, containers: [{resources: {requests: {memory: 1Gi}}}]}, status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}
  quiet:
    - update_to: "4.15"
      objects:
        - {kind: ValidatingWebhookConfiguration, metadata: {name: policy}, webhooks: [{name: check.example.com, failurePolicy: Ignore, clientConfig: {service: {namespace: shop, name: web}}}]}
        - {kind: Service, metadata: {name: web, namespace: shop}, spec: {selector: {app: web}}}
        - {kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}}, spec: {nodeName: a, containers: [{resources: {requests: {memory: 1Gi}}}]}, status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}
    - update_to: "4.15"
      objects:
        - {kind: ValidatingWebhookConfiguration, metadata: {name: policy}, webhooks: [{name: check.example.com, failurePolicy: Fail, clientConfig: {service: {namespace: shop, name: web}}}]}
        - {kind: Service, metadata: {name: web, namespace: shop}, spec: {selector: {app: web}}}
        - {kind: Pod, metadata: {name: web-1, namespace: shop, labels: {app: web}}, spec: {nodeName: a, containers: [{resources: {requests: {memory: 1Gi}}}]}, status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}
        - {kind: Pod, metadata: {name: web-2, namespace: shop, labels: {app: web}}, spec: {nodeName: b, containers: [{resources: {requests: {memory: 1Gi}}}]}, status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}}
