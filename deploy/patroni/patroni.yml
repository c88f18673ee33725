# The same on all three nodes. node.env holds what differs, and the passwords.
scope: trifecta

# Read once, when the cluster is made. Later, use `patronictl edit-config`.
bootstrap:
  dcs:
    # A leader that goes silent is replaced after ttl seconds. Patroni allows no fewer.
    ttl: 20
    loop_wait: 2
    retry_timeout: 5
    # A leader whose PostgreSQL crashes hands over at once, without waiting for its recovery.
    primary_start_timeout: 0
    # A commit is on two nodes before it is answered, and only a node that has them all may lead.
    synchronous_mode: true
    # With no standby left, writes wait. They never go on without one.
    synchronous_mode_strict: true
    postgresql:
      use_pg_rewind: true
      parameters:
        synchronous_commit: 'on'
        wal_keep_size: 1GB
  initdb:
    - encoding: UTF8
    - data-checksums

postgresql:
  parameters:
    unix_socket_directories: ''
  pg_hba:
    - host all all samenet scram-sha-256
    - host replication replicator samenet scram-sha-256
  authentication:
    superuser:
      username: postgres
    replication:
      username: replicator
  # A node that cannot be rewound is copied afresh from the leader.
  remove_data_directory_on_rewind_failure: true
  remove_data_directory_on_diverged_timelines: true
