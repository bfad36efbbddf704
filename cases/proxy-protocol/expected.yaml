about: Routes end in EOF, because the routers expect a PROXY header that the load balancer does not send.
verdict: failing
causes:
- subject: IngressController/*/default
  proof: PROXY
