id: etcd-nearly-full
title: etcd's database is nearly full
severity: warning
confidence: high
reported: before-update
before_update: risk
summary: "etcd's database has reached {percent}% of its quota"
match:
  check: etcd-nearly-full
explanation: >-
  An update rewrites many objects. At its quota, etcd refuses every write.
next_steps:
  - text: Find a member to run etcdctl in.
    command: oc get pods -n openshift-etcd -l app=etcd
  - text: Remove the surplus objects, and defragment one member at a time with the leader last.
    risk: A member does not answer while it is defragmented; two at once lose the quorum.
examples:
  fires:
    - update_to: "4.15"
      files:
        etcd_info/endpoint_status.json: '[{"Status": {"dbSize": 7500000000}}]'
  quiet:
    - update_to: "4.15"
      files:
        etcd_info/endpoint_status.json: '[{"Status": {"dbSize": 90000000}}]'
