# Build from the repository's root: docker build -f deploy/Dockerfile --target main-backend .

FROM --platform=$BUILDPLATFORM golang:1.26 AS source
ARG TARGETARCH
ENV CGO_ENABLED=0 GOARCH=$TARGETARCH GOFLAGS="-trimpath -buildvcs=false"
WORKDIR /src
COPY . .

FROM source AS services
RUN --mount=type=cache,target=/go/pkg/mod --mount=type=cache,target=/root/.cache/go-build \
    go build -o /out/ ./main-backend/cmd/main-backend ./payment-backend/cmd/payment-backend && mkdir /out/ticks

FROM source AS stand-ins
RUN --mount=type=cache,target=/go/pkg/mod --mount=type=cache,target=/root/.cache/go-build \
    go build -o /out/ ./deploy/local/sandbox/cmd/sandbox ./deploy/local/devstack/cmd/devstack

# For development only.
FROM alpine:3.22 AS sandbox
RUN install -d -o 65532 -g 65532 /home/lastcall /home/lastcall/data
COPY --from=stand-ins /out/ /usr/local/bin/
USER 65532:65532
CMD ["sandbox"]

FROM scratch AS runtime
COPY --from=source /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
USER 65532:65532

FROM runtime AS payment-backend
COPY --from=services /out/payment-backend /
ENV HTTP_ADDR=:8001
EXPOSE 8001
ENTRYPOINT ["/payment-backend"]
CMD ["serve"]

FROM runtime AS main-backend
COPY --from=services /out/main-backend /
# A volume that is mounted here takes this owner.
COPY --from=services --chown=65532:65532 /out/ticks /ticks
ENV HTTP_ADDR=:8000
EXPOSE 8000
ENTRYPOINT ["/main-backend"]
CMD ["serve"]
