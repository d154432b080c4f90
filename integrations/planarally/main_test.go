//go:build external

package planarally_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

type mod struct {
	pam     []byte
	vuePath string
}

// pack builds a copy, so as not to disturb the node_modules of the work tree.
func pack(t *testing.T) mod {
	t.Helper()
	dir := t.TempDir()
	for _, args := range [][]string{
		{"cp", "-R", "package.json", "package-lock.json", "pack.js", "mod.toml", "src", dir},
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
	server atomic.Pointer[apptest.Server]
}

func startClinch(t *testing.T) *clinch {
	t.Helper()
	c := new(clinch)
	c.server.Store(apptest.Start(t))
	proxy := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite: func(request *httputil.ProxyRequest) {
			target, _ := url.Parse(c.server.Load().URL)
			request.SetURL(target)
		},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	})
	t.Cleanup(func() {
		_ = proxy.Config.Close() // A browser's streams would hold up Close.
		proxy.Close()
	})
	c.Client = c.server.Load().Client
	c.URL = proxy.URL
	return c
}

func (c *clinch) restart(t *testing.T, meanwhile func()) {
	t.Helper()
	old := c.server.Load()
	old.Stop()
	meanwhile()
	c.server.Store(apptest.StartOn(t, old.DatabaseURL))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
