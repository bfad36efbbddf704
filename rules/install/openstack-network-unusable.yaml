id: openstack-network-unusable
title: An OpenStack network, subnet or floating IP cannot be used
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "{subject} reports that an OpenStack network, subnet or floating IP cannot be used"
match:
  signature:
    patterns:
      - 'failed to generate OpenStack cloud info: failed to fetch (?:.*Resource not found)?'
      - 'Error associating \w*floating_?ip|Failed to associate floating IP \S+ with port|FloatingIPPortAlreadyAssociated'
explanation: >-
  A resource that the config names is not visible to this project, or Neutron refuses the floating IP.
  machinesSubnet takes a subnet's ID, and externalNetwork a network's name. A floating IP must be
  free, and the machines' subnet needs a router to that external network.
next_steps:
  - text: Compare the config with openstack subnet list, openstack floating ip list and openstack router list, for the same cloud in clouds.yaml.
  - text: Correct the name or ID, free the floating IP, or attach the subnet to a router.
    changes: true
# Seen in https://github.com/okd-project/okd/issues/418
# Seen in https://github.com/kubernetes-sigs/cluster-api-provider-openstack/issues/1438
examples:
  fires:
    - message: 'FATAL failed to generate asset "Install Config": failed to generate OpenStack cloud info: failed to fetch machine subnet info: Resource not found'
  quiet:
    - message: 'Created floating IP 192.0.2.8'
