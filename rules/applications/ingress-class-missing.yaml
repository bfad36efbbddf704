id: ingress-class-missing
title: An Ingress names a class that does not exist
severity: error
grace: 10m
confidence: medium
summary: "{subject} asks for the IngressClass {class}, which does not exist"
match:
  check: ingress-class-missing
explanation: >-
  A controller serves only the Ingresses of its own class. No class has this name, and no controller
  has given the Ingress an address.
next_steps:
  - text: See which classes exist.
    command: oc get ingressclass
  - text: Set spec.ingressClassName to one of them, or install the controller of that class.
    changes: true
references:
  - https://kubernetes.io/docs/concepts/services-networking/ingress/#ingress-class
examples:
  fires:
    - files:
        paste.txt: |
          $ kubectl get ingress -n shop
          NAME   CLASS    HOSTS              ADDRESS   PORTS   AGE
          web    public   shop.example.com             80      2h
          $ kubectl get ingressclass
          No resources found
  quiet:
    - files:
        paste.txt: |
          $ kubectl get ingress -n shop
          NAME   CLASS    HOSTS              ADDRESS     PORTS   AGE
          web    public   shop.example.com   192.0.2.9   80      2h
          $ kubectl get ingressclass
          No resources found
