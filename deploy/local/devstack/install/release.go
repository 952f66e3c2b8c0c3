package install

import (
	"os"
	"path/filepath"
)

// release is set by the linker in `make dist`, and empty in a checkout.
var release string

// Released is the folder of the programs that came in one archive with this one. It is empty in a checkout.
func Released() (Binaries, error) {
	if release == "" {
		return "", nil
	}
	self, err := os.Executable()
	return Binaries(filepath.Dir(self)), err
}
