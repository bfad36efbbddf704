kind: List
items:
- {apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: nginx-public}}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, creationTimestamp: '2024-01-01T09:00:00Z'}
  spec: {ingressClassName: nginx, rules: [{host: web.example.com}]}
- kind: Pod
  metadata: {name: till, namespace: till, creationTimestamp: '2024-01-01T11:00:00Z'}
  spec: {nodeName: a}
  status:
    phase: Running
    conditions: [{type: Ready, status: 'False', lastTransitionTime: '2024-01-01T11:00:00Z'}]
    containerStatuses:
    - name: main
      restartCount: 3
      state: {waiting: {reason: CrashLoopBackOff}}
      lastState:
        terminated:
          exitCode: 1
          message: "HTTPError: 404 Client Error: Not Found for url: http://web.example.com/stock"
