package mainclient

import (
	"context"

	"lastcall/platform/web"
)

type operatorQuestion struct {
	TokenDigest []byte `json:"token_digest"`
}

// FindOperator is a web.OperatorDirectory.
func (c *Client) FindOperator(ctx context.Context, tokenDigest []byte) (operator web.SignedInOperator, err error) {
	err = c.sellers.Post(ctx, "/operators/find", operatorQuestion{TokenDigest: tokenDigest}, &operator)
	return operator, err
}
