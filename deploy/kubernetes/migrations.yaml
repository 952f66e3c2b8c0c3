# Migrates both databases and creates the topics. A Job cannot be changed, so it removes itself to make way for the next release's.
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  ttlSecondsAfterFinished: 300
  template:
    spec:
      restartPolicy: OnFailure
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      volumes:
        - {name: database-ca, configMap: {name: database-ca, optional: true}}
        # Every subcommand reads FCM_CREDENTIALS_FILE, if that is set.
        - {name: firebase, secret: {secretName: firebase, optional: true}}
      containers:
        - name: main-backend
          image: lastcall/main-backend
          args: [migrate]
          envFrom: &main
            - secretRef: {name: main-backend}
            - configMapRef: {name: main-backend}
          securityContext: &confined
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts: &main-mounts
            - &ca {name: database-ca, mountPath: /etc/database-ca, readOnly: true}
            - {name: firebase, mountPath: /etc/lastcall, readOnly: true}
        - name: payment-backend
          image: lastcall/payment-backend
          args: [migrate]
          envFrom:
            - secretRef: {name: payment-backend}
            - configMapRef: {name: payment-backend}
          securityContext: *confined
          volumeMounts: [*ca]
        - name: topics
          image: lastcall/main-backend
          args: [topics, create]
          envFrom: *main
          securityContext: *confined
          volumeMounts: *main-mounts
