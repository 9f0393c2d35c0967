# Grafana takes one index pattern for each data source. Set FABWATCH_ELASTICSEARCH_URL in its environment.
apiVersion: 1
datasources:
  - name: fabwatch incidents
    uid: fabwatch-incidents
    type: elasticsearch
    access: proxy
    url: $FABWATCH_ELASTICSEARCH_URL
    jsonData:
      index: fabwatch-incidents-*
      timeField: "@timestamp"
      timeInterval: 1m
  - name: fabwatch rollups
    uid: fabwatch-rollups
    type: elasticsearch
    access: proxy
    url: $FABWATCH_ELASTICSEARCH_URL
    jsonData:
      index: fabwatch-rollups-*
      timeField: "@timestamp"
      timeInterval: 1m
  - name: fabwatch events
    uid: fabwatch-events
    type: elasticsearch
    access: proxy
    url: $FABWATCH_ELASTICSEARCH_URL
    jsonData:
      index: fabwatch-events-*
      timeField: "@timestamp"
      timeInterval: 1m
  - name: fabwatch jobs
    uid: fabwatch-jobs
    type: elasticsearch
    access: proxy
    url: $FABWATCH_ELASTICSEARCH_URL
    jsonData:
      index: fabwatch-jobs-*
      timeField: "@timestamp"
      timeInterval: 1m
