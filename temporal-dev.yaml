# Flags for the Temporal server that `ringfence serve` starts when TEMPORAL_ADDRESS is not set.
# A port that is taken is replaced by a free one. The database file goes in the data folder.
env:
  ringfence:
    ip: 127.0.0.1
    port: '7233'
    ui-port: '8233'
    db-filename: temporal.db
    log-level: error
