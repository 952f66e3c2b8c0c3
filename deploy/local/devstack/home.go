package devstack

import (
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
)

const lockFile = "lock"

// home is a stack's folder, held against other stacks for as long as it is open.
type home struct {
	dir      string
	lock     *os.File
	secrets  secrets
	appleKey string
}

// secrets are made at a home's first start. They must then last as long as its data.
type secrets struct {
	InternalToken        string `json:"internal_token"`
	OperatorToken        string `json:"operator_token"`
	TokenSigningKey      string `json:"token_signing_key"`
	TokenPublicKey       string `json:"token_public_key"`
	MainEncryptionKey    string `json:"main_encryption_key"`
	PaymentEncryptionKey string `json:"payment_encryption_key"`
	// Sandbox is every credential that only the sandbox checks.
	Sandbox string `json:"sandbox"`
}

func openHome(dir string) (*home, error) {
	h := &home{dir: dir}
	if err := h.checkOwner(os.Geteuid()); err != nil {
		return nil, err
	}
	for _, folder := range []string{h.logs(), h.data("")} {
		if err := os.MkdirAll(folder, 0o700); err != nil {
			return nil, fmt.Errorf("LASTCALL_HOME cannot be used: %w", err)
		}
	}
	var err error
	if h.lock, err = os.Create(filepath.Join(dir, lockFile)); err != nil {
		return nil, fmt.Errorf("LASTCALL_HOME cannot be used: %w", err)
	}
	if err = syscall.Flock(int(h.lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); errors.Is(err, syscall.EWOULDBLOCK) {
		err = fmt.Errorf("a stack is already running in %s. Stop it, or give this one its own LASTCALL_HOME and LASTCALL_PORT_BASE", dir)
	}
	if err == nil {
		err = h.loadSecrets()
	}
	if err == nil {
		h.appleKey, err = appleKeyFrom(h.secrets.Sandbox)
	}
	if err != nil {
		h.close()
		return nil, err
	}
	return h, nil
}

// checkOwner also stops root, whose stack would leave files that the owner's can no longer open.
func (h *home) checkOwner(uid int) error {
	folder, err := os.Stat(h.data(""))
	if errors.Is(err, fs.ErrPermission) {
		folder, err = os.Stat(h.dir)
	}
	if err == nil {
		if owner := int(folder.Sys().(*syscall.Stat_t).Uid); owner != uid {
			return fmt.Errorf("the data in %[1]s belongs to %[2]s. Run this as %[2]s, set LASTCALL_HOME to another folder, "+
				"or take the data over: sudo chown -R %[3]s %[1]q", h.dir, userName(owner), userName(uid))
		}
	}
	return nil
}

func userName(uid int) string {
	account, err := user.LookupId(strconv.Itoa(uid))
	if err != nil {
		return strconv.Itoa(uid)
	}
	return account.Username
}

// close unlocks first. A child process that is just starting has a copy of the file, which would keep the lock for a moment.
func (h *home) close() {
	_ = syscall.Flock(int(h.lock.Fd()), syscall.LOCK_UN) // Closing unlocks too, if this fails.
	h.lock.Close()
}

func (h *home) logs() string { return filepath.Join(h.dir, "logs") }

func (h *home) data(name string) string { return filepath.Join(h.dir, "data", name) }

func (h *home) loadSecrets() error {
	path := filepath.Join(h.dir, "secrets.json")
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		content, err = createSecrets(path)
	}
	if err == nil {
		err = json.Unmarshal(content, &h.secrets)
	}
	if err != nil {
		return fmt.Errorf("load %s: %w", path, err)
	}
	return nil
}

func createSecrets(path string) ([]byte, error) {

	token := func() string { return rand.Text() + rand.Text() }
	seed := randomKey()
	content, err := json.MarshalIndent(secrets{
		InternalToken: token(), OperatorToken: token(), Sandbox: token(),
		TokenSigningKey:   namedKey("local", seed),
		TokenPublicKey:    namedKey("local", ed25519.NewKeyFromSeed(seed).Public().(ed25519.PublicKey)),
		MainEncryptionKey: NewEncryptionKey("local"), PaymentEncryptionKey: NewEncryptionKey("local"),
	}, "", "  ")
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(path+".new", content, 0o600); err != nil {
		return nil, err
	}
	return content, os.Rename(path+".new", path)
}

// appleKeyFrom returns the base64 of a .p8 file, which is always the same for one secret.
func appleKeyFrom(secret string) (string, error) {
	seed := sha256.Sum256([]byte(secret))
	key, err := ecdsa.ParseRawPrivateKey(elliptic.P256(), seed[:])
	if err != nil {
		return "", err
	}
	der, err := x509.MarshalPKCS8PrivateKey(key)
	return base64.StdEncoding.EncodeToString(der), err
}

// NewEncryptionKey is a value for ENCRYPTION_KEYS.
func NewEncryptionKey(name string) string { return namedKey(name, randomKey()) }

func namedKey(name string, key []byte) string {
	return name + ":" + base64.StdEncoding.EncodeToString(key)
}

func randomKey() []byte {
	key := make([]byte, 32)
	rand.Read(key)
	return key
}
