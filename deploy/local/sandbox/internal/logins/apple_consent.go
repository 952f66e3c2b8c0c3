package logins

import (
	"encoding/json"
	"errors"
	"html/template"
	"net/http"
	"net/url"
	"strings"
)

var postBackTemplate = template.Must(template.New("post back").Parse(`<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Sandbox sign-in</title><link rel="icon" href="data:,">
<form method="post" action="{{.Action}}">{{range $name, $values := .Fields}}<input type="hidden" name="{{$name}}" value="{{index $values 0}}">{{end}}</form>
<script>document.forms[0].submit()</script>
</html>`))

// checkAppleRequest asks for form_post even without a scope, since the stand-in has no other mode.
func checkAppleRequest(request url.Values) error {
	if request.Get("response_mode") != "form_post" {
		return errors.New("invalid_request: response_mode must be form_post")
	}
	for scope := range strings.FieldsSeq(request.Get("scope")) {
		if scope != "name" && scope != "email" {
			return errors.New("invalid_scope: the scopes are name and email, separated by a space")
		}
	}
	return nil
}

// appleUser comes only with the first consent. The last word of the person's name is their family name.
func appleUser(person Person) string {
	given, family := person.Name, ""
	if i := strings.LastIndex(person.Name, " "); i >= 0 {
		given, family = person.Name[:i], person.Name[i+1:]
	}
	user, _ := json.Marshal(map[string]any{"name": map[string]string{"firstName": given, "lastName": family}, "email": person.Email}) // Text always encodes.
	return string(user)
}

func postBack(w http.ResponseWriter, callback *url.URL) {
	action, _, _ := strings.Cut(callback.String(), "?")
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = postBackTemplate.Execute(w, map[string]any{"Action": action, "Fields": callback.Query()}) // The browser may have left.
}
