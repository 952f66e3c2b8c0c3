// Package phrases puts notices into words, in Korean and English, for the inbox, push and mail alike.
package phrases

import (
	"strconv"
	"strings"

	"github.com/google/uuid"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/domain/installation"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/order"
)

// Wording is plain text. Its title is one line.
type Wording struct {
	Title string
	Text  string
}

// book is one language's phrases. Names in braces are filled in.
type book struct {
	notices map[notice.Kind]Wording
	// withoutAmount has the texts for a member who may not see amounts.
	withoutAmount map[notice.Kind]string
	reasons       map[order.Reason]string
	money         map[notice.Money]string
	note          string
	orderNumber   string
	support       string
	allergens     map[food.Allergen]string
	moreItems     string
	confirmation  Wording
	advice        string
	noAdvice      string
	unseen        string
	stopPush      string
	stopMail      string
}

var books = map[account.Language]book{account.Korean: korean, account.English: english}

// Notice returns a notice in the reader's language.
func Notice(n notice.Notice, in account.Language) Wording {
	b := books[in]
	wording, item := b.notices[n.Kind], oneLine(n.Item)
	if text, has := b.withoutAmount[n.Kind]; has && n.Amount == 0 {
		wording.Text = text
	}
	if n.MoreItems > 0 {
		item += strings.ReplaceAll(b.moreItems, "{more}", strconv.Itoa(n.MoreItems))
	}
	explained := n.Kind == notice.OrderCancelled || n.Kind == notice.RefundCompleted && n.Reason == order.SettledOutside
	if reason := b.reasons[n.Reason]; reason != "" && explained {
		wording.Text += " " + reason
	}
	if outcome := b.money[n.Money]; outcome != "" {
		wording.Text += " " + outcome
	}
	if n.Note != "" {
		wording.Text += " " + b.note
	}
	amount := message.NewPrinter(language.English).Sprint(n.Amount)
	allergens := make([]string, len(n.Allergens))
	for i, allergen := range n.Allergens {
		allergens[i] = b.allergens[allergen]
	}
	percent := strconv.FormatFloat(float64(n.BasisPoints)/100, 'f', -1, 64)
	return wording.fill("{store}", oneLine(n.StoreName), "{item}", item, "{amount}", amount, "{percent}", percent,
		"{note}", oneLine(n.Note), "{allergens}", strings.Join(allergens, ", "))
}

// Mail returns a mail as the installation sends it. The link confirms an address, or for an advert stops them.
func Mail(mail notice.Mail, link string, from installation.Identity) Wording {
	b := books[mail.Language]
	wording := b.confirmation.fill("{link}", link)
	if mail.ConfirmationToken == "" {
		wording = Notice(mail.Notice, mail.Language)
	}
	if id := mail.Notice.OrderID; id != uuid.Nil {
		wording.Text += "\n\n" + strings.ReplaceAll(b.orderNumber, "{number}", order.NumberOf(id).String())
	}
	if mail.Notice.Kind == notice.OrderReceived { // It is only mailed as the last reminder.
		wording.Title = b.unseen + wording.Title
	}
	wording.Title = "[" + oneLine(from.Name) + "] " + wording.Title
	if mail.Notice.Kind.Advert() {
		wording.Title = advertMark + wording.Title
		wording.Text += "\n\n" + strings.ReplaceAll(b.stopMail, "{link}", link)
	}
	wording.Text += "\n\n" + from.Name + "\n"
	if from.SupportContact != "" {
		wording.Text += strings.ReplaceAll(b.support, "{contact}", from.SupportContact) + "\n"
	}
	return wording
}

// Advice returns the reasoning behind a suggested quantity.
func Advice(a insight.Advice, in account.Language) string {
	if a.Days == 0 {
		return books[in].noAdvice
	}
	return Wording{Text: books[in].advice}.fill(
		"{days}", strconv.Itoa(a.Days), "{sold_out}", strconv.Itoa(a.SoldOutDays), "{quantity}", strconv.Itoa(a.Quantity),
		"{sold}", strconv.FormatFloat(a.AverageSold, 'f', 1, 64), "{unmet}", strconv.FormatFloat(a.AverageUnmet, 'f', 1, 64),
	).Text
}

// fill replaces in one pass, so a name that looks like a placeholder stays as it is.
func (w Wording) fill(pairs ...string) Wording {
	replacer := strings.NewReplacer(pairs...)
	return Wording{Title: replacer.Replace(w.Title), Text: replacer.Replace(w.Text)}
}

func oneLine(name string) string { return strings.Join(strings.Fields(name), " ") }
