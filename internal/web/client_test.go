//go:build external

package web_test

import (
	"os"
	"os/exec"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

// TestClientCore runs the core in Node.js, which has no DOM, through a proxy that drops and hangs.
func TestClientCore(t *testing.T) {
	owner := apptest.NewOwner(t)
	node := exec.CommandContext(t.Context(), "node", "--test", "--test-reporter=spec", "clienttest/moves.test.js", "clienttest/stream.test.js")
	node.Env = append(os.Environ(), "CLINCH_URL="+owner.URL, "CLINCH_API_KEY="+owner.Token)
	output, err := node.CombinedOutput()
	t.Logf("%s", output)
	if err != nil {
		t.Fatal(err)
	}
}
