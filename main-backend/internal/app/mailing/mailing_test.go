package mailing_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/mailing"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/mocks"
)

func TestOnlyMailThatMayStillGetThroughIsKept(t *testing.T) {
	ctrl := gomock.NewController(t)
	mails, mailer, anything := mocks.NewMockMails(ctrl), mocks.NewMockMailer(ctrl), gomock.Any()
	sent, refused, delayed := notice.Mail{ID: uuid.New(), Attempts: 1}, notice.Mail{ID: uuid.New(), Attempts: 1}, notice.Mail{ID: uuid.New(), Attempts: 3}
	mails.EXPECT().Claim(anything, anything, anything).Return([]notice.Mail{sent, refused, delayed}, nil)
	mailer.EXPECT().Send(anything, sent)
	mailer.EXPECT().Send(anything, refused).Return(ports.ErrUndeliverable)
	mailer.EXPECT().Send(anything, delayed).Return(errors.New("down"))
	mails.EXPECT().Remove(anything, sent.ID)
	mails.EXPECT().Remove(anything, refused.ID)
	mails.EXPECT().Postpone(anything, delayed.ID, 4*time.Second)

	assert.Error(t, (&mailing.Service{Mails: mails, Mailer: mailer, Backoff: mailing.Backoff(time.Second)}).SendDue(t.Context()))
}

func TestAMailThatPanicsIsPostponedLikeAnyFailure(t *testing.T) {
	ctrl := gomock.NewController(t)
	mails, mailer, anything := mocks.NewMockMails(ctrl), mocks.NewMockMailer(ctrl), gomock.Any()
	mail := notice.Mail{ID: uuid.New(), Attempts: 1}
	mails.EXPECT().Claim(anything, anything, anything).Return([]notice.Mail{mail}, nil)
	mailer.EXPECT().Send(anything, mail).Do(func(context.Context, notice.Mail) { panic("bad row") })
	mails.EXPECT().Postpone(anything, mail.ID, time.Second)

	assert.ErrorContains(t, (&mailing.Service{Mails: mails, Mailer: mailer, Backoff: mailing.Backoff(time.Second)}).SendDue(t.Context()), "bad row")
}
