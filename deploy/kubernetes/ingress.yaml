# Only what is listed is public: /api/internal, /api/ops, /operator, /metrics and the probes have no rule.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: lastcall
spec:
  tls:
    - hosts: [api.example.com, pay.example.com]
      secretName: lastcall-tls
  rules:
    - host: api.example.com
      http:
        paths:
          - {path: /api/v1, pathType: Prefix, backend: &main {service: {name: main-backend, port: {name: http}}}}
          - {path: /, pathType: Exact, backend: *main}
          - {path: /seller, pathType: Exact, backend: *main}
          - {path: /terms, pathType: Exact, backend: *main}
          - {path: /privacy, pathType: Exact, backend: *main}
          - {path: /offline, pathType: Exact, backend: *main}
          - {path: /service-worker.js, pathType: ImplementationSpecific, backend: *main}
          - {path: /app/signed-in, pathType: Exact, backend: *main}
          - {path: /.well-known/oauth-authorization-server, pathType: ImplementationSpecific, backend: *main}
          - {path: /.well-known/apple-app-site-association, pathType: ImplementationSpecific, backend: *main}
          - {path: /.well-known/assetlinks.json, pathType: ImplementationSpecific, backend: *main}
          - {path: /assets, pathType: Prefix, backend: *main}
          - {path: /docs, pathType: Prefix, backend: *main}
          - {path: /openapi.json, pathType: ImplementationSpecific, backend: *main}
    - host: pay.example.com
      http:
        paths:
          - {path: /api/v1, pathType: Prefix, backend: &payment {service: {name: payment-backend, port: {name: http}}}}
          - {path: /docs, pathType: Prefix, backend: *payment}
          - {path: /openapi.json, pathType: ImplementationSpecific, backend: *payment}
