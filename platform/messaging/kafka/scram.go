package kafka

import (
	"github.com/IBM/sarama"
	"github.com/xdg-go/scram"
)

var scramHashes = map[string]scram.HashGeneratorFcn{
	sarama.SASLTypeSCRAMSHA256: scram.SHA256,
	sarama.SASLTypeSCRAMSHA512: scram.SHA512,
}

// scramClient supplies the SCRAM exchange, which sarama leaves to its caller.
type scramClient struct {
	*scram.ClientConversation
	hash scram.HashGeneratorFcn
}

func (c *scramClient) Begin(username, password, authorizationID string) error {
	client, err := c.hash.NewClient(username, password, authorizationID)
	if err != nil {
		return err
	}
	c.ClientConversation = client.NewConversation()
	return nil
}
