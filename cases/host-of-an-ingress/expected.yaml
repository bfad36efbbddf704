about: A client gets 404 from a host whose Ingress names a class that does not exist.
verdict: failing
causes:
- subject: Ingress*/shop/web
  proof: 'ingressClassName: nginx'
