about: A pod asks for more than its template does, by an autoscaler's floor.
verdict: failing
causes:
- subject: VerticalPodAutoscaler/shop/web
  proof: 20Gi
