# Set NEO4J_PASSWORD (8 characters or more, without a slash), put your files in ./data, then: docker compose up
services:
  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?Set NEO4J_PASSWORD to a password of your own}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
    ports:
      - 127.0.0.1:7687:7687
    volumes:
      - graph:/data
    healthcheck:
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/7687"]
      interval: 5s
      retries: 60

  tiecast:
    build: .
    command: [schedule, --watch, /data]
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    depends_on:
      neo4j:
        condition: service_healthy
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_USERNAME: neo4j
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?Set NEO4J_PASSWORD to a password of your own}
      TZ: ${TZ:-UTC}
      TIECAST_WEBHOOK: ${TIECAST_WEBHOOK:-}
      OPENALEX_API_KEY: ${OPENALEX_API_KEY:-}
    volumes:
      - ./data:/data:ro
      - home:/home/tiecast/network
    healthcheck:
      test: [CMD, tiecast, status, --check]
      interval: 5m
      timeout: 1m
      start_period: 2h

volumes:
  graph:
  home:
