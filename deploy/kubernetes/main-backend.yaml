apiVersion: v1
kind: ConfigMap
metadata:
  name: main-backend
data:
  HTTP_ADDR: ":8000"
  PAYMENT_BACKEND_URL: http://payment-backend:8001
  # Long enough for the ingress and every node to learn that a pod is leaving.
  SHUTDOWN_DELAY: 10s
  INSIGHTS_WAL_DIR: /ticks
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: main-backend
spec:
  replicas: 2
  minReadySeconds: 5
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {app.kubernetes.io/name: main-backend}
  template:
    metadata:
      labels: {app.kubernetes.io/name: main-backend}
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
            matchLabels: {app.kubernetes.io/name: main-backend}
      volumes:
        # It outlasts a crash of the container. A pod that is shut down sends its ticks first.
        - {name: ticks, emptyDir: {sizeLimit: 256Mi}}
        - {name: database-ca, configMap: {name: database-ca, optional: true}}
        # Every subcommand reads FCM_CREDENTIALS_FILE, if that is set.
        - {name: firebase, secret: {secretName: firebase, optional: true}}
      # No pod serves on an older schema than its own, even if the migration job has not run yet.
      initContainers:
        - name: migrate
          image: lastcall/main-backend
          args: [migrate]
          envFrom: &settings
            - secretRef: {name: main-backend}
            - configMapRef: {name: main-backend}
          securityContext: &confined
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - &ca {name: database-ca, mountPath: /etc/database-ca, readOnly: true}
            - &firebase {name: firebase, mountPath: /etc/lastcall, readOnly: true}
      containers:
        - name: main-backend
          image: lastcall/main-backend
          envFrom: *settings
          securityContext: *confined
          volumeMounts: [*ca, *firebase, {name: ticks, mountPath: /ticks}]
          ports:
            - {name: http, containerPort: 8000}
          # Neither probe asks a dependency: its outage would take every replica out at once.
          livenessProbe:
            httpGet: {path: /livez, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            # An image takes up to 500 MB while it is scaled, uploads that wait up to 256 MiB, and a large import 120 MB.
            limits: {memory: 1536Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: main-backend
spec:
  selector: {app.kubernetes.io/name: main-backend}
  ports:
    - {name: http, port: 8000, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: main-backend
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: main-backend}
