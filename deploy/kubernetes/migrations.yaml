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
          volumeMounts: &mounts
            - {name: database-ca, mountPath: /etc/database-ca, readOnly: true}
        - name: payment-backend
          image: lastcall/payment-backend
          args: [migrate]
          envFrom:
            - secretRef: {name: payment-backend}
            - configMapRef: {name: payment-backend}
          securityContext: *confined
          volumeMounts: *mounts
        - name: topics
          image: lastcall/main-backend
          args: [topics, create]
          envFrom: *main
          securityContext: *confined
