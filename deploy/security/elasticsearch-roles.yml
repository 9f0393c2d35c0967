# The least Elasticsearch privileges, for elasticsearch.index-prefix: fabwatch.
# Append these to roles.yml on every node, or give the same to the role API.

# fabwatch run
fabwatch:
  cluster: [manage_index_templates]
  indices:
    - names: ["fabwatch-*"]
      privileges: [read, auto_configure, "indices:admin/mapping/put", create, delete, maintenance, view_index_metadata, delete_index]

# Grafana, which also asks for the cluster's version and health
fabwatch-grafana:
  cluster: [monitor]
  indices:
    - names: ["fabwatch-*"]
      privileges: [read, view_index_metadata]

# fabwatch incident, repair, compare and nodes, and run --roles console
fabwatch-reader:
  indices:
    - names: ["fabwatch-*"]
      privileges: [read, view_index_metadata]

# fabwatch backfill --rebuild, and rebuild
fabwatch-operator:
  cluster: [manage_index_templates]
  indices:
    - names: ["fabwatch-*"]
      privileges: [read, create, delete, manage]
