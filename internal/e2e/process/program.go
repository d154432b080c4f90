package process

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience bounds every wait. It is long, so that only a hang reaches it.
const patience = 2 * time.Minute

// Program says how to run clinch.
type Program struct {
	// Path is [Binary] if empty.
	Path string
	// Env has NAME=value settings; the last of a name wins. None of the test's
	// own settings for Clinch, its heap or PostgreSQL is passed on.
	Env []string
	// Input is what [Program.Run] types.
	Input string
	// User is the test's own if nil.
	User *syscall.Credential
}

// With returns the program with more settings.
func (p Program) With(env ...string) Program {
	p.Env = slices.Concat(p.Env, env)
	return p
}

// Run runs clinch to its end.
func (p Program) Run(t testing.TB, args ...string) (stdout, stderr string, exitCode int) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	var out, errOut strings.Builder
	cmd := p.command(ctx, t, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(p.Input), &out, &errOut
	if err := cmd.Run(); cmd.ProcessState == nil || ctx.Err() != nil {
		t.Fatalf("clinch %s: %v\n%s", args, err, &errOut)
	}
	return out.String(), errOut.String(), cmd.ProcessState.ExitCode()
}

func (p Program) command(ctx context.Context, t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	if p.Path == "" {
		p.Path = Binary(t)
	}
	inherited := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "CLINCH_") || strings.HasPrefix(variable, "PG") || strings.HasPrefix(variable, "DATABASE_URL=") ||
			strings.HasPrefix(variable, "GOGC=")
	})
	cmd := exec.CommandContext(ctx, p.Path, args...)
	cmd.Dir = "/"
	cmd.Env = slices.Concat(inherited, []string{"CLINCH_ADDR=127.0.0.1:0"}, p.Env)
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: p.User}
	dieWithParent(cmd.SysProcAttr)
	return cmd
}
