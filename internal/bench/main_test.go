//go:build bench

package bench

import (
	"crypto/rand"
	"os"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/e2e/process"
)

func TestMain(m *testing.M) { os.Exit(process.Main(m)) }

type server struct {
	addr, key string
	pid       int
	program   process.Program
}

// startServer runs the program as it is run for real: with a stored key, a log
// line for each request, and a rate limit that is checked but never reached.
func startServer(b *testing.B, databaseURL string) *server {
	return startProgram(b, process.Program{}, databaseURL)
}

func startProgram(b *testing.B, program process.Program, databaseURL string) *server {
	program = program.With("DATABASE_URL="+databaseURL, "CLINCH_RATE_LIMIT=1000000")
	key := newKey(b, program)
	replica := program.Start(b)
	return &server{addr: strings.TrimPrefix(replica.URL, "http://"), key: key, pid: replica.Pid(), program: program}
}

// newOwner returns the same server, with the key of another owner.
func (s server) newOwner(b *testing.B) *server {
	s.key = newKey(b, s.program)
	return &s
}

func newKey(b *testing.B, program process.Program) string {
	key, problem, exitCode := program.Run(b, "keys", "create", strings.ToLower(rand.Text()))
	if exitCode != 0 {
		b.Fatal(problem)
	}
	return strings.TrimSpace(key)
}
