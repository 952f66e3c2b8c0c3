apiVersion: v1
kind: ConfigMap
metadata:
  name: payment-backend
data:
  HTTP_ADDR: ":8001"
  MAIN_BACKEND_URL: http://main-backend:8000
  # Long enough for the ingress and every node to learn that a pod is leaving.
  SHUTDOWN_DELAY: 10s
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: payment-backend
spec:
  replicas: 2
  minReadySeconds: 5
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {app.kubernetes.io/name: payment-backend}
  template:
    metadata:
      labels: {app.kubernetes.io/name: payment-backend}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # Above SHUTDOWN_DELAY and SHUTDOWN_TIMEOUT together.
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: payment-backend}
      volumes:
        - {name: database-ca, configMap: {name: database-ca, optional: true}}
      # No pod serves on an older schema than its own, even if the migration job has not run yet.
      initContainers:
        - name: migrate
          image: lastcall/payment-backend
          args: [migrate]
          envFrom: &settings
            - secretRef: {name: payment-backend}
            - configMapRef: {name: payment-backend}
          securityContext: &confined
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts: &mounts
            - {name: database-ca, mountPath: /etc/database-ca, readOnly: true}
      containers:
        - name: payment-backend
          image: lastcall/payment-backend
          envFrom: *settings
          securityContext: *confined
          volumeMounts: *mounts
          ports:
            - {name: http, containerPort: 8001}
          # Neither probe asks a dependency: its outage would take every replica out at once.
          livenessProbe:
            httpGet: {path: /livez, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
          resources:
            requests: {cpu: 250m, memory: 128Mi}
            limits: {memory: 512Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: payment-backend
spec:
  selector: {app.kubernetes.io/name: payment-backend}
  ports:
    - {name: http, port: 8001, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: payment-backend
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: payment-backend}
