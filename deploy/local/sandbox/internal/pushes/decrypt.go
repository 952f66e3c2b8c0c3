package pushes

import (
	"bytes"
	"cmp"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/binary"
	"errors"
)

// The header of RFC 8291: a salt, the record's size, the key's length, and the sender's key.
const (
	saltEnd   = 16
	sizeEnd   = saltEnd + 4
	keyLength = 65
	headerEnd = sizeEnd + 1 + keyLength
)

// decrypt does what the browser does.
func (d device) decrypt(body []byte) ([]byte, error) {
	if len(body) <= headerEnd || body[sizeEnd] != keyLength || len(body[headerEnd:]) > int(binary.BigEndian.Uint32(body[saltEnd:])) {
		return nil, errors.New("the body is not one aes128gcm record")
	}
	salt, senderKey, record := body[:saltEnd], body[sizeEnd+1:headerEnd], body[headerEnd:]
	secret, err := d.sharedSecret(senderKey)
	if err != nil {
		return nil, err
	}
	key, noKey := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: aes128gcm\x00", 16)
	nonce, noNonce := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: nonce\x00", 12)
	block, noBlock := aes.NewCipher(key)
	if err := errors.Join(noKey, noNonce, noBlock); err != nil {
		return nil, err
	}
	gcm, err := cipher.NewGCM(block)
	if err != nil {
		return nil, err
	}
	padded, err := gcm.Open(nil, nonce, record, nil)
	plain, ended := bytes.CutSuffix(bytes.TrimRight(padded, "\x00"), []byte{2})
	if err != nil || !ended {
		return nil, cmp.Or(err, errors.New("the record lacks its last byte"))
	}
	return plain, nil
}

func (d device) sharedSecret(senderKey []byte) ([]byte, error) {
	own, badOwn := ecdh.P256().NewPrivateKey(d.PrivateKey)
	sender, badSender := ecdh.P256().NewPublicKey(senderKey)
	if err := errors.Join(badOwn, badSender); err != nil {
		return nil, err
	}
	agreed, err := own.ECDH(sender)
	if err != nil {
		return nil, err
	}
	return hkdf.Key(sha256.New, agreed, d.AuthSecret, "WebPush: info\x00"+string(own.PublicKey().Bytes())+string(senderKey), 32)
}
