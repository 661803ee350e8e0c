# Redis, the three services, a gateway and the sample projects, at http://127.0.0.1:3000.
#   printf 'ADMIN_TOKEN=%s\nSERVICE_TOKEN=%s\n' $(openssl rand -hex 24) $(openssl rand -hex 24) > .env
#   docker compose up --build --scale logs=3
# With months of logs in ClickHouse:
#   printf 'CLICKHOUSE_URL=http://bls@clickhouse:8123/bls\nCLICKHOUSE_PASSWORD=%s\n' $(openssl rand -hex 24) >> .env
#   docker compose --profile history up --build
name: bls-console

x-locked-down: &locked-down
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  restart: unless-stopped

x-service: &service
  <<: *locked-down
  build: .
  environment:
    REDIS_URL: redis://redis:6379
    ADMIN_TOKEN: ${ADMIN_TOKEN:?put a random token in .env, as the top of docker-compose.yml shows}
    SERVICE_TOKEN: ${SERVICE_TOKEN:?put a random token in .env, as the top of docker-compose.yml shows}
    REGISTRY_URL: http://registry:3000
    LOGS_URL: http://logs:3000
    COMMANDER_URL: http://commander:3000
    CONFIG_FILE: examples/samples/config.yaml
    LOG_STORAGE: indexed
    COMMAND_ALLOWED_HOSTS: samples
    CLICKHOUSE_URL: ${CLICKHOUSE_URL:-}
    CLICKHOUSE_PASSWORD: ${CLICKHOUSE_PASSWORD:-}
  depends_on:
    redis: { condition: service_healthy }
  healthcheck:
    test:
      - CMD
      - node
      - -e
      - "fetch('http://127.0.0.1:3000/health/ready').then(({ ok }) => process.exit(Number(!ok)))"
    interval: 10s
    start_period: 30s
  stop_grace_period: 35s

services:
  redis:
    image: redis:8
    command: [redis-server, --appendonly, 'yes', --save, '', --maxmemory, 3gb, --maxmemory-policy, noeviction]
    volumes: ['redis:/data']
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  clickhouse:
    profiles: [history]
    image: clickhouse/clickhouse-server:26.7
    environment:
      CLICKHOUSE_USER: bls
      CLICKHOUSE_PASSWORD: ${CLICKHOUSE_PASSWORD:-}
    volumes:
      - clickhouse:/var/lib/clickhouse
      - ./deploy/clickhouse.xml:/etc/clickhouse-server/config.d/bls-console.xml:ro
    ulimits: { nofile: 262144 }
    restart: unless-stopped

  registry:
    <<: *service
    command: [serve, registry]

  logs:
    <<: *service
    command: [serve, logs]

  commander:
    <<: *service
    command: [serve, commander]

  gateway:
    <<: *locked-down
    image: nginxinc/nginx-unprivileged:stable-alpine
    ports: ['127.0.0.1:${PORT:-3000}:8080']
    volumes: ['./deploy/gateway/nginx.conf:/etc/nginx/conf.d/default.conf:ro']
    tmpfs: [/tmp]
    depends_on:
      registry: { condition: service_healthy }

  samples:
    <<: *locked-down
    build: .
    init: true
    entrypoint: [node, dist/examples/samples/main.js]
    environment:
      REDIS_URL: redis://redis:6379
      SAMPLES_HOST: samples
    depends_on:
      redis: { condition: service_healthy }

volumes:
  redis:
  clickhouse:
