package devstack

import (
	"encoding/json"
	"fmt"
	"net/http"

	"lastcall/deploy/local/devstack/api"
)

// processRoutes is the other end of the sandbox's /sandbox/processes.
func (s *Stack) processRoutes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("POST /processes/{name}/{action}", func(w http.ResponseWriter, r *http.Request) {
		group, err := s.Processes(r.PathValue("name"))
		if err != nil {
			refuse(w, http.StatusNotFound, "process_not_found", err)
			return
		}
		switch action := r.PathValue("action"); action {
		case "kill":
			group.Kill()
		case "stop":
			group.Stop()
		case "freeze":
			group.Freeze()
		case "start":
			if err := group.Start(r.Context()); err != nil {
				refuse(w, http.StatusInternalServerError, "start_failed", err)
				return
			}
		default:
			refuse(w, http.StatusNotFound, "action_not_found", fmt.Errorf("%q is not kill, stop, freeze or start", action))
			return
		}
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintln(w, "{}")
	})
	return mux
}

func refuse(w http.ResponseWriter, status int, code string, cause error) {
	w.Header().Set("Content-Type", api.ProblemType)
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(api.Problem{Status: status, Code: code, Detail: cause.Error()}) // The caller may have hung up.
}
