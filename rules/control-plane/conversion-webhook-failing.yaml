id: conversion-webhook-failing
title: A conversion webhook fails
severity: error
grace: 10m
confidence: high
summary: "{resource} objects cannot be read: the conversion webhook of {subject} fails"
match:
  signature:
    patterns:
      - 'conversion webhook for (?P<group>[\w.-]+)/\w+, Kind=(?P<resource>\w+) failed(?:.*?https://(?P<service>[\w-]+)\.(?P<service_namespace>[\w-]+)\.svc)?'
    blame: {kind: Alias, name: "{resource}.{group}"}
explanation: >-
  The CustomResourceDefinition relies on a webhook to convert between its versions, and the call
  fails. Until the operator that serves it is back, those objects cannot be listed or deleted.
next_steps:
  - text: Find the definition, then read the Service under its spec.conversion.
    command: oc api-resources --api-group={group}
  - text: Repair or reinstall the operator behind that Service.
    changes: true
references:
  - https://github.com/openshift/microshift/blob/main/vendor/k8s.io/apiextensions-apiserver/pkg/apiserver/conversion/webhook_converter.go
examples:
  fires:
    - cause: Service/shop/cart-webhook
      kind: Namespace
      message: 'Failed to delete all resource types, 1 remaining: conversion webhook for shop.example.com/v1alpha1, Kind=Cart failed: Post "https://cart-webhook.shop.svc:443/convert?timeout=30s": service "cart-webhook" not found'
  quiet:
    - message: 'Internal error occurred: failed calling webhook "check.example.com": context deadline exceeded'
