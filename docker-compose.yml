# docker compose up --build                 one server, at http://localhost:3000
# docker compose up --build --scale api=3   three
name: trifecta

services:
  proxy:
    image: nginx:1.31
    restart: unless-stopped
    ports:
      - '3000:3000'
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro
    depends_on:
      api:
        condition: service_healthy

  api:
    build: .
    restart: unless-stopped
    init: true
    read_only: true
    # A server takes up to 20 seconds to finish the requests in flight.
    stop_grace_period: 30s
    environment:
      DATABASE_URL: postgres://trifecta@postgres:5432/trifecta
      PGPASSWORD: &password ${POSTGRES_PASSWORD:-trifecta}
      # Only the proxy reaches these servers, and it alone names the client.
      TRUST_PROXY: 1
      # These pass through from the shell or from .env.
      ADMIN_TOKEN:
      CORS_ORIGINS:
      DATABASE_POOL_SIZE:
      LOG_LEVEL:
      PRACTICE_RETENTION_DAYS:
      RATE_LIMIT:
      REGISTRATION_CODE:
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: trifecta
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=trifecta]
      interval: 5s
      start_period: 60s

volumes:
  postgres:
