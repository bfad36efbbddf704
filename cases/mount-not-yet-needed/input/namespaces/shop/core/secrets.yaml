apiVersion: v1
items: []
kind: SecretList
