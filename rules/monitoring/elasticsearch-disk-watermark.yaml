id: elasticsearch-disk-watermark
title: Elasticsearch has made its indices read-only because its disk is nearly full
severity: error
grace: 10m
persistent: true
confidence: medium
summary: "Elasticsearch has made its indices read-only because its disk is nearly full"
match:
  signature:
    patterns:
      - 'flood stage disk watermark \[\S+\] exceeded'
      - 'disk usage exceeded flood-stage watermark'
      - 'FORBIDDEN/12/index read-only / allow delete'
explanation: >-
  At 95% disk use Elasticsearch blocks writes, so new logs are refused. Version 6 keeps the block after
  space is freed.
next_steps:
  - text: Check the disk use of each Elasticsearch pod.
  - text: Expand the volumes, or delete old indices and shorten the retention. Then clear index.blocks.read_only_allow_delete.
    risk: Deleted indices cannot be recovered.
# Seen in https://github.com/elastic/elasticsearch/issues/26201
# Seen in https://github.com/elastic/elasticsearch/issues/77906
# Seen in https://github.com/deviantony/docker-elk/issues/415
examples:
  fires:
    - message: 'flood stage disk watermark [95%] exceeded on [node-1]'
    - message: 'blocked by: [TOO_MANY_REQUESTS/12/disk usage exceeded flood-stage watermark]'
    - message: 'blocked by: [FORBIDDEN/12/index read-only / allow delete (api)]'
  quiet:
    - message: 'disk watermark no longer exceeded'
