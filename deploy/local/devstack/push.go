package devstack

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"os"

	"lastcall/deploy/local/devstack/ports"
)

func (s *Stack) fcmCredentialsFile() string { return s.home.data("fcm-credentials.json") }

// pushSettings need no key from anyone. That of Web Push follows from the home's secrets, since browsers stay subscribed to it.
func (s *Stack) pushSettings() Settings {
	key := sha256.Sum256([]byte("web push " + s.home.secrets.MainEncryptionKey))
	return Settings{
		"WEB_PUSH_KEY":           base64.RawURLEncoding.EncodeToString(key[:]),
		"WEB_PUSH_CONTACT":       "push@example.com",
		"WEB_PUSH_STAND_IN_ADDR": s.cfg.PortBase.Addr(ports.Sandbox),
		"FCM_CREDENTIALS_FILE":   s.fcmCredentialsFile(),
		"FCM_API_URL":            s.cfg.PortBase.URL(ports.Sandbox) + "/fcm",
	}
}

func (s *Stack) writeFCMCredentials(context.Context) error {
	return WriteFCMAccount(s.fcmCredentialsFile(), s.cfg.PortBase)
}

// WriteFCMAccount makes a service account for main-backend and the sandbox to share.
func WriteFCMAccount(file string, base ports.Base) error {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		return err
	}
	content, err := json.Marshal(map[string]string{
		"type": "service_account", "project_id": "lastcall", "client_email": "push@lastcall.example.com", "private_key_id": rand.Text(),
		"private_key": string(pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)})),
		"token_uri":   base.URL(ports.Sandbox) + "/fcm/token",
	})
	if err != nil {
		return err
	}
	return os.WriteFile(file, content, 0o600)
}
