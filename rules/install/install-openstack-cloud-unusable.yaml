id: install-openstack-cloud-unusable
title: The OpenStack cloud settings cannot be used
severity: error
grace: 0m
persistent: true
confidence: medium
summary: "The OpenStack settings lack a cloud, region or service"
match:
  signature:
    patterns:
      - 'cloud \S+ does not exist in clouds\.yaml'
      - 'No suitable endpoint could be found in the service catalog'
      - 'Internal error: could not retrieve (?:valid (?:networks|flavors)|service catalog)'
      - 'Discovered \d+ matching endpoints'
      - 'client: Error parsing CA Cert from'
      - 'no clouds\.ya?ml file found'
    outranks: [install-config-invalid]
explanation: >-
  The cloud name, region, interface or CA file in clouds.yaml does not match the cloud, or the file is not
  at OS_CLIENT_CONFIG_FILE, in the current directory, ~/.config/openstack or /etc/openstack. Or the cloud
  lacks a service. The installer needs the compute, network, image and volume services. A missing
  endpoint is often Cinder, or a wrong region_name.
next_steps:
  - text: With the same clouds.yaml and cloud name, list the services and their regions.
    command: openstack catalog list
  - text: Correct clouds.yaml and platform.openstack.cloud, or have the missing service added.
    changes: true
references:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
# Seen in https://github.com/openshift/installer/issues/1404
# Seen in https://github.com/openshift/installer/issues/2997
# Seen in https://github.com/openshift/installer/issues/1080
# Seen in https://github.com/openshift/openshift-ansible/issues/12378
examples:
  fires:
    - message: 'FATAL failed to fetch Metadata: failed to load asset "Install Config": failed to create a volume client: No suitable endpoint could be found in the service catalog.'
    - message: 'provider.openstack: cloud openstack does not exist in clouds.yaml'
  quiet:
    - message: 'INFO Credentials loaded from file "clouds.yaml"'
