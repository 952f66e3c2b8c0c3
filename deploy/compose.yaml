# The whole system for development: `make up`. Every secret here is a sample, and ports are published on loopback only.
name: lastcall

x-logins: &logins
  OAUTH_GOOGLE_CLIENT_ID: lastcall-google
  OAUTH_GOOGLE_CLIENT_SECRET: change-me-google
  OAUTH_KAKAO_CLIENT_ID: lastcall-kakao
  OAUTH_KAKAO_CLIENT_SECRET: change-me-kakao
  OAUTH_KAKAO_ADMIN_KEY: change-me-kakao-admin
  OAUTH_NAVER_CLIENT_ID: lastcall-naver
  OAUTH_NAVER_CLIENT_SECRET: change-me-naver
  OAUTH_APPLE_CLIENT_ID: com.example.lastcall.web
  OAUTH_APPLE_APP_ID: com.example.lastcall
  OAUTH_APPLE_TEAM_ID: SANDBOXTM1
  OAUTH_APPLE_KEY_ID: SANDBOXKY1
  OAUTH_APPLE_PRIVATE_KEY: MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQguSTNC/LL1kbgecpzgLT8G51rbdoNBDYkekWTY4lWqUyhRANCAASXHJ3JaTPhHS9rV3t0a+vBBH+9SK7lgiDyZPQczQavCgQ99Absyg89Dr2jdjrVLZXWqRKzyAVX2ZcEpCaqDdBo

x-settings: &settings
  APP_ENV: development
  CLOCK_OFFSET_FILE: /home/lastcall/data/clock-offset
  REDIS_URL: redis://redis:6379
  KAFKA_BROKERS: kafka:9092
  TOKEN_PUBLIC_KEYS: change-me:FaDcGUNheopy4Ozoa4h7rQr4OMibZNF/j8gRREVQO0s=
  INTERNAL_TOKENS: change-me-internal
  OPERATOR_TOKENS: on-call:change-me-operator
  CORS_ORIGINS: http://127.0.0.1:8000
  RATE_LIMIT_EXEMPT: 0.0.0.0/0,::/0
  SHUTDOWN_DELAY: 0s

x-main: &main
  build: {context: .., dockerfile: deploy/Dockerfile, target: main-backend}
  read_only: true
  environment: &main-settings
    <<: [*settings, *logins]
    HTTP_ADDR: :8000
    PUBLIC_URL: http://127.0.0.1:8000
    PAYMENT_BACKEND_URL: http://127.0.0.1:8001
    PAYMENT_PUBLIC_URL: http://127.0.0.1:8001
    PORTONE_SDK_URL: http://127.0.0.1:8002/v2/browser-sdk.js
    DATABASE_URL: postgres://lastcall:change-me@main-postgres:5432/lastcall?sslmode=disable
    MONGODB_URL: mongodb://mongodb:27017/lastcall
    TOKEN_SIGNING_KEY: change-me:srppijHoVjgfkPM8XfLuNrSclPIhwgDsOwPTu7wr/6o=
    ENCRYPTION_KEYS: change-me:bWFpbi1iYWNrZW5kLXNhbXBsZS1rZXktMzItYnl0ZXM=
    OAUTH_GOOGLE_BASE_URL: http://127.0.0.1:8002/oauth/google
    OAUTH_KAKAO_BASE_URL: http://127.0.0.1:8002/oauth/kakao
    OAUTH_NAVER_BASE_URL: http://127.0.0.1:8002/oauth/naver
    OAUTH_APPLE_BASE_URL: http://localhost:8002/oauth/apple
    APP_CLIENTS: sample-app=com.example.lastcall:/signed-in
    S3_ENDPOINT: http://127.0.0.1:8003
    S3_BUCKET: lastcall
    S3_REGION: us-east-1
    S3_ACCESS_KEY: sandbox
    S3_SECRET_KEY: change-me
    INSIGHTS_WAL_DIR: /ticks
    WEBHOOK_STAND_IN_ADDR: 127.0.0.1:8002
    WEB_PUSH_KEY: bWFpbi1iYWNrZW5kLXNhbXBsZS1wdXNoLWtleS0zMmI
    WEB_PUSH_CONTACT: push@example.com
    WEB_PUSH_STAND_IN_ADDR: 127.0.0.1:8002
    FCM_API_URL: http://127.0.0.1:8002/fcm
    SMTP_URL: smtp://127.0.0.1:8004
    MAIL_FROM: Lastcall <no-reply@example.com>

x-payment: &payment
  build: {context: .., dockerfile: deploy/Dockerfile, target: payment-backend}
  read_only: true
  environment:
    <<: *settings
    HTTP_ADDR: :8001
    PUBLIC_URL: http://127.0.0.1:8001
    MAIN_BACKEND_URL: http://127.0.0.1:8000
    DATABASE_URL: postgres://lastcall:change-me@payment-postgres:5432/lastcall?sslmode=disable
    ENCRYPTION_KEYS: change-me:cGF5bWVudC1iYWNrZW5kLXNhbXBsZS1rZXktMzItYnk=
    PORTONE_API_URL: http://127.0.0.1:8002
    CHECKOUT_REDIRECT_ORIGINS: http://127.0.0.1:8000

# Browsers and containers both follow sign-in redirects and webhook addresses. In the sandbox's network,
# 127.0.0.1:8000 to 8004 mean the same inside as outside.
x-beside-sandbox: &beside-sandbox
  network_mode: service:sandbox
  volumes: ["sandbox:/home/lastcall:ro"]
  stop_grace_period: 30s

x-checked: &checked {interval: 3s, timeout: 10s, retries: 40}
x-healthy: &healthy {condition: service_healthy}
x-done: &done {condition: service_completed_successfully}

x-postgres: &postgres
  image: postgres:18
  environment: {POSTGRES_USER: lastcall, POSTGRES_PASSWORD: change-me, POSTGRES_DB: lastcall}
  # By TCP, since the server that sets up a new volume answers on the socket.
  healthcheck: {<<: *checked, test: [CMD, pg_isready, --host=127.0.0.1, --username=lastcall]}

services:
  main-postgres:
    <<: *postgres
    ports: ["127.0.0.1:8006:5432"]
    volumes: ["main-postgres:/var/lib/postgresql"]

  payment-postgres:
    <<: *postgres
    ports: ["127.0.0.1:8007:5432"]
    volumes: ["payment-postgres:/var/lib/postgresql"]

  redis:
    image: redis:8
    command: [redis-server, --appendonly, "yes"]
    ports: ["127.0.0.1:8008:6379"]
    volumes: ["redis:/data"]
    healthcheck: {<<: *checked, test: [CMD, redis-cli, ping]}

  mongodb:
    # 8.0 does not start on Linux 6.19 to 7.0.13 (SERVER-121912). There, set MONGODB_VERSION=7.0 for a new volume.
    image: mongo:${MONGODB_VERSION:-8.0}
    ports: ["127.0.0.1:8009:27017"]
    volumes: ["mongodb:/data/db"]
    healthcheck: {<<: *checked, test: [CMD, mongosh, --quiet, --eval, "db.adminCommand('ping')"]}

  kafka:
    image: apache/kafka:4.1.1
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_LISTENERS: INSIDE://:9092,CONTROLLER://:9093,OUTSIDE://:8010
      KAFKA_ADVERTISED_LISTENERS: INSIDE://kafka:9092,OUTSIDE://127.0.0.1:8010
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INSIDE:PLAINTEXT,CONTROLLER:PLAINTEXT,OUTSIDE:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INSIDE
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    ports: ["127.0.0.1:8010:8010"]
    volumes: ["kafka:/var/lib/kafka/data"]
    healthcheck: {<<: *checked, timeout: 30s, test: [CMD, /opt/kafka/bin/kafka-topics.sh, --bootstrap-server, "kafka:9092", --list]}

  kafka-ui:
    image: kafbat/kafka-ui:v1.3.0
    environment: {KAFKA_CLUSTERS_0_NAME: lastcall, KAFKA_CLUSTERS_0_BOOTSTRAPSERVERS: "kafka:9092"}
    ports: ["127.0.0.1:8090:8080"]
    depends_on: {kafka: *healthy}

  fcm-account:
    build: &sandbox-build {context: .., dockerfile: deploy/Dockerfile, target: sandbox}
    command: [devstack, fcm-account, &fcm-account /home/lastcall/data/fcm-credentials.json]
    environment: {LASTCALL_HOME: /home/lastcall}
    volumes: ["sandbox:/home/lastcall"]

  sandbox:
    build: *sandbox-build
    depends_on: {fcm-account: *done}
    environment:
      <<: *logins
      FCM_CREDENTIALS_FILE: *fcm-account
      HTTP_ADDR: :8002
      S3_ADDR: :8003
      SMTP_ADDR: :8004
      SANDBOX_DATA_DIR: /home/lastcall/data/sandbox
      CLOCK_OFFSET_FILE: /home/lastcall/data/clock-offset
      MAIN_BACKEND_URL: http://127.0.0.1:8000
      MAIN_PUBLIC_URL: http://127.0.0.1:8000
      # The rest is only passed on by /sandbox/info, to callers outside.
      OPERATOR_TOKEN: change-me-operator
      MAIN_DATABASE_URL: postgres://lastcall:change-me@127.0.0.1:8006/lastcall?sslmode=disable
      PAYMENT_DATABASE_URL: postgres://lastcall:change-me@127.0.0.1:8007/lastcall?sslmode=disable
      REDIS_URL: redis://127.0.0.1:8008
      MONGODB_URL: mongodb://127.0.0.1:8009/lastcall
      KAFKA_BROKERS: 127.0.0.1:8010
    ports: ["127.0.0.1:8000-8002:8000-8002"]
    volumes: ["sandbox:/home/lastcall"]
    healthcheck: {<<: *checked, test: [CMD, wget, -qO, /dev/null, "http://127.0.0.1:8002/sandbox/info"]}

  topics:
    <<: *main
    command: [topics, create]
    depends_on: {kafka: *healthy}

  main-migrate:
    <<: *main
    command: [migrate]
    depends_on: {main-postgres: *healthy}

  payment-migrate:
    <<: *payment
    command: [migrate]
    depends_on: {payment-postgres: *healthy}

  main-backend:
    <<: [*main, *beside-sandbox]
    environment: {<<: *main-settings, FCM_CREDENTIALS_FILE: *fcm-account}
    volumes: ["sandbox:/home/lastcall:ro", "ticks:/ticks"]
    depends_on: {main-migrate: *done, topics: *done, redis: *healthy, mongodb: *healthy, sandbox: {<<: *healthy, restart: true}}
    healthcheck: {<<: *checked, test: [CMD, /main-backend, ready]}

  payment-backend:
    <<: [*payment, *beside-sandbox]
    depends_on: {payment-migrate: *done, topics: *done, redis: *healthy, sandbox: {<<: *healthy, restart: true}}
    healthcheck: {<<: *checked, test: [CMD, /payment-backend, ready]}

  demo-stores:
    profiles: [demo]
    build: *sandbox-build
    command: [devstack, seed]
    environment: {LASTCALL_HOME: /home/lastcall}
    network_mode: service:sandbox
    volumes: ["sandbox:/home/lastcall"]

volumes:
  main-postgres:
  payment-postgres:
  redis:
  mongodb:
  kafka:
  ticks:
  sandbox:
