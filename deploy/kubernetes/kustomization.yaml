# A base for your own overlay. It expects the Secrets main-backend and payment-backend: see docs/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: lastcall
labels:
  - pairs: {app.kubernetes.io/part-of: lastcall}
resources:
  - main-backend.yaml
  - payment-backend.yaml
  - migrations.yaml
  - ingress.yaml
