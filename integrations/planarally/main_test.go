//go:build external

package planarally_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

type mod struct {
	pam     []byte
	vuePath string
}

// pack builds a copy, so as not to disturb the node_modules of the work tree.
func pack(t *testing.T) mod {
	t.Helper()
	root := t.TempDir()
	dir, core := filepath.Join(root, "integrations/planarally"), filepath.Join(root, "internal/web")
	for _, args := range [][]string{
		{"mkdir", "-p", dir, core},
		{"cp", "-R", "../../internal/web/client", core},
		{"cp", "-R", "package.json", "package-lock.json", "tsconfig.json", "pack.js", "mod.toml", "src", dir},
		{"npm", "--prefix", dir, "ci", "--prefer-offline", "--no-audit", "--no-fund"},
		{"npm", "--prefix", dir, "run", "build"},
	} {
		if output, err := exec.CommandContext(t.Context(), args[0], args[1:]...).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", args, err, output)
		}
	}
	pam, err := os.ReadFile(filepath.Join(dir, "clinch.pam"))
	must(t, err)
	return mod{pam, filepath.Join(dir, "node_modules/vue/dist/vue.esm-browser.prod.js")}
}

// clinch is a server behind a proxy, so that its address outlasts a restart.
type clinch struct {
	apptest.Client
	server  *apptest.Server
	network *browsertest.Network
}

func startClinch(t *testing.T) *clinch {
	t.Helper()
	server := apptest.Start(t)
	c := &clinch{server.Client, server, browsertest.NewNetwork(t, server.URL)}
	c.URL = c.network.URL
	return c
}

func (c *clinch) restart(t *testing.T, meanwhile func()) {
	t.Helper()
	c.server.Stop()
	meanwhile()
	c.server = apptest.StartOn(t, c.server.DatabaseURL)
	c.network.LeadTo(c.server.URL)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
