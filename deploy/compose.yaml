# Three nodes and PostgreSQL on one machine. docs/cluster.md says how to start it.
name: umpire

x-environment: &environment
  UMPIRE_DB: jdbc:postgresql://database/umpire?user=umpire&password=${POSTGRES_PASSWORD:?choose a password of letters and digits}
  UMPIRE_SEED_NODES: node1:7355,node2:7355,node3:7355
  UMPIRE_CLUSTER_TLS: /tls
  # The ports are published only on loopback, so these are a proxy on the host, or another container.
  UMPIRE_TRUST_PROXY: 172.16.0.0/12,192.168.0.0/16

x-node: &node
  build: ..
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    database: { condition: service_healthy }

services:
  database:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: umpire
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [database:/var/lib/postgresql]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username umpire
      interval: 2s
      retries: 30
  node1:
    <<: *node
    environment: { <<: *environment, UMPIRE_CLUSTER: "node1:7355" }
    volumes: ["./certificates/node1:/tls:ro"]
    ports: ["127.0.0.1:8081:8080"]
  node2:
    <<: *node
    environment: { <<: *environment, UMPIRE_CLUSTER: "node2:7355" }
    volumes: ["./certificates/node2:/tls:ro"]
    ports: ["127.0.0.1:8082:8080"]
  node3:
    <<: *node
    environment: { <<: *environment, UMPIRE_CLUSTER: "node3:7355" }
    volumes: ["./certificates/node3:/tls:ro"]
    ports: ["127.0.0.1:8083:8080"]

volumes:
  database:
