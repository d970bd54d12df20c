# Ringfence on one host: two APIs behind a proxy, two workers, PostgreSQL and Temporal.
# Its settings come from .env. See docs/operations.md.
name: ringfence

x-ringfence: &ringfence
  build: .
  init: true
  env_file: .env
  environment:
    DATABASE_URL: postgresql://ringfence:${POSTGRES_PASSWORD:?Set it in .env, to letters and digits}@postgres/ringfence
    TEMPORAL_ADDRESS: ${TEMPORAL_ADDRESS:-temporal:7233}
    RINGFENCE_TEMPORAL_UI_URL: ${RINGFENCE_TEMPORAL_UI_URL:-http://127.0.0.1:8233/namespaces/default}

x-replica: &replica
  <<: *ringfence
  restart: unless-stopped
  healthcheck:
    test:
      - CMD
      - node
      - -e
      - "fetch('http://127.0.0.1:4747/readyz').then(({ ok }) => process.exit(Number(!ok)))"
    interval: 10s
    start_period: 30s

x-api: &api
  <<: *replica
  command: [api, --host, 0.0.0.0]
  # A call may last an hour, and the API stops when its last one has ended.
  stop_grace_period: 61m
  depends_on:
    migrate: { condition: service_completed_successfully }

services:
  api-1: *api
  api-2: *api

  worker:
    <<: *replica
    command: [worker, --port, '4747']
    stop_grace_period: 1m
    deploy: { replicas: 2 }
    depends_on:
      migrate: { condition: service_completed_successfully }
      temporal: { condition: service_healthy }

  migrate:
    <<: *ringfence
    command: [migrate]
    depends_on:
      postgres: { condition: service_healthy }
      temporal: { condition: service_healthy }

  # The one service that is published beyond loopback. It gets its own certificate.
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    configs: [{ source: caddyfile, target: /etc/caddy/Caddyfile }]
    volumes: [certificates:/data]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: ringfence
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    command: [-c, max_connections=200, -c, idle_in_transaction_session_timeout=2min]
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ringfence]
      interval: 5s
      start_period: 30s

  # Temporal's single-process server, on a file. Set TEMPORAL_* to use a cluster or Temporal Cloud.
  temporal:
    image: temporalio/temporal
    restart: unless-stopped
    # A new volume belongs to root.
    user: root
    command:
      - server
      - start-dev
      - --ip=0.0.0.0
      - --db-filename=/data/temporal.db
      - --sqlite-pragma=journal_mode=WAL
      - --sqlite-pragma=synchronous=FULL
    ports: ['127.0.0.1:8233:8233']
    volumes: [workflows:/data]
    healthcheck:
      test: [CMD, temporal, operator, cluster, health]
      interval: 5s
      start_period: 30s

configs:
  caddyfile:
    content: |
      ${RINGFENCE_PUBLIC_URL:?Set it in .env, to the https:// address of this host} {
        reverse_proxy api-1:4747 api-2:4747 {
          health_uri /readyz
          health_interval 2s
          lb_try_duration 5s
        }
      }

volumes:
  certificates:
  database:
  workflows:
