//go:build external

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/e2e/process"
)

func TestPackagesPlayOutsideTheCheckoutWithoutGo(t *testing.T) {
	t.Parallel()
	// make works on a copy, so as not to replace a developer's own bin and dist.
	source, checkout := t.TempDir(), process.Checkout(t)
	for _, name := range []string{"Makefile", "go.mod", "go.sum", "README.md", "CHANGELOG.md", "LICENSE", "api", "cmd", "docs", "examples", "integrations", "internal", "migrations"} {
		output(t, exec.Command("sh", "-c", `tar -cf - -C "$0" --exclude node_modules "$1" | tar -xf - -C "$2"`, checkout, name, source))
	}
	prefix, unpacked := process.TempDir(t), process.TempDir(t)
	output(t, exec.Command("make", "-C", source, "install", "dist", "PREFIX="+prefix, "VERSION=v1.2.3"))
	output(t, exec.Command("sh", "-c", `tar -xzf "$0"/dist/clinch-v1.2.3-*.tar.gz -C "$1" --strip-components=1`, source, unpacked))
	must(t, os.RemoveAll(source))
	output(t, exec.Command("grep", "-q", "The Clinch authors", filepath.Join(unpacked, "LICENSE")))
	wantNoDeadLinks(t, unpacked)

	for name, path := range map[string]string{"install": filepath.Join(prefix, "bin", "clinch"), "dist": filepath.Join(unpacked, "clinch")} {
		t.Run(name, func(t *testing.T) {
			clinch := process.Program{Path: path}.With("PATH="+pathWithoutGo(t), "CLINCH_DATA_DIR="+filepath.Join(process.TempDir(t), "data"))
			want(t, "version", succeed(t, clinch, "version"), "clinch v1.2.3")
			server := clinch.Start(t)
			playReadme(t, unpacked, newcomer(t, server))
			want(t, "the exit code", server.Stop(), 0)

			must(t, os.Remove(path+"-supervisor"))
			refuse(t, "keep clinch-supervisor beside clinch", clinch)
		})
	}
}

func wantNoDeadLinks(t *testing.T, dir string) {
	link := regexp.MustCompile(`\]\(([\w./-]+)[#)]`)
	for page := range strings.FieldsSeq(output(t, exec.Command("find", dir, "-name", "*.md"))) {
		text, err := os.ReadFile(page)
		must(t, err)
		for _, match := range link.FindAllStringSubmatch(string(text), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), match[1])); err != nil {
				t.Errorf("%s has a dead link: %v", page, err)
			}
		}
	}
}

// pathWithoutGo returns a folder with a link to every program on PATH but go.
func pathWithoutGo(t *testing.T) string {
	bin := process.TempDir(t)
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		programs, _ := os.ReadDir(dir) // it need not exist
		for _, program := range programs {
			if program.Name() != "go" {
				_ = os.Symlink(filepath.Join(dir, program.Name()), filepath.Join(bin, program.Name())) // the first wins
			}
		}
	}
	return bin
}
