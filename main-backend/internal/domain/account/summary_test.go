package account_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/domain/account"
)

func TestMaskingShowsAtMostHalfOfAShortName(t *testing.T) {
	masked := account.Summary{Nickname: "빵", Contact: account.Contact{Email: "ab@example.com"}}.Masked()
	assert.Equal(t, account.Summary{Nickname: "***", Contact: account.Contact{Email: "a***@example.com"}}, masked)
	assert.Equal(t, account.Summary{Withdrawn: true}, account.Summary{Withdrawn: true, Nickname: "Baker", Contact: account.Contact{Phone: "010-1234-5678"}}.Masked())
}
