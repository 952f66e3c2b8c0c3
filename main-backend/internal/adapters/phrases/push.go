package phrases

import "lastcall/main-backend/internal/domain/push"

// advertMark is the law's own word, and so is the same in every language.
const advertMark = "(광고) "

// These keep a push within its size in any script. The inbox has the whole text.
const maxPushTitle, maxPushText = 80, 220

// Push returns a notice as a device shows it.
func Push(message push.Message) Wording {
	b, whole := books[message.Language], Notice(message.Notice, message.Language)
	wording := Wording{Title: shorten(whole.Title, maxPushTitle), Text: shorten(whole.Text, maxPushText)}
	if message.Reminder {
		wording.Title = b.unseen + wording.Title
	}
	if message.Notice.Kind.Advert() {
		wording.Title, wording.Text = advertMark+wording.Title, wording.Text+"\n"+b.stopPush
	}
	return wording
}

func shorten(text string, limit int) string {
	if letters := []rune(text); len(letters) > limit {
		return string(letters[:limit-1]) + "…"
	}
	return text
}
