package web_test

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/web"
)

var teapot = http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTeapot) })

func get(handler http.Handler, path, etag string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, path, nil)
	request.Header.Set("If-None-Match", etag)
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, request)
	return response
}

func TestEveryFileIsServedSafelyAndRevalidates(t *testing.T) {
	sites := map[string]struct {
		handler http.Handler
		paths   []string
	}{
		"client": {web.Table(teapot), nil},
		"table":  {web.Table(teapot), []string{"/table", "/table/"}},
		"docs":   {web.Docs(teapot), []string{"/docs", "/docs/", "/docs/swagger-ui.css", "/docs/swagger-ui-bundle.js"}},
	}
	for dir, site := range sites {
		err := fs.WalkDir(os.DirFS("."), dir, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") && !strings.HasSuffix(name, ".d.ts") {
				site.paths = append(site.paths, "/"+name)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range site.paths {
			response := get(site.handler, path, "")
			if response.Code != http.StatusOK || response.Body.Len() == 0 {
				t.Errorf("%s: status %d with %d bytes", path, response.Code, response.Body.Len())
			}
			for name, want := range map[string]string{
				"Content-Type":            "/",
				"Content-Security-Policy": "default-src 'none'; script-src 'self';",
				"X-Content-Type-Options":  "nosniff",
				"Referrer-Policy":         "no-referrer",
				"Cache-Control":           "no-cache",
			} {
				if got := response.Header().Get(name); !strings.Contains(got, want) {
					t.Errorf("%s: %s is %q, want it to hold %q", path, name, got, want)
				}
			}
			if again := get(site.handler, path, response.Header().Get("ETag")); again.Code != http.StatusNotModified {
				t.Errorf("%s with its ETag: status %d, want 304", path, again.Code)
			}
		}
	}
}

func TestTableAllowsNothingInline(t *testing.T) {
	policy := get(web.Table(teapot), "/table", "").Header().Get("Content-Security-Policy")
	if strings.Contains(policy, "unsafe") || !strings.Contains(policy, "require-trusted-types-for") {
		t.Errorf("the policy is %q", policy)
	}
}

func TestUnknownPathsGoToNotFound(t *testing.T) {
	for _, handler := range []http.Handler{web.Table(teapot), web.Docs(teapot)} {
		for _, path := range []string{"/table/none.js", "/table/views", "/table/views/", "/table/../web.go", "/docs/none.js"} {
			if got := get(handler, path, "").Code; got != http.StatusTeapot {
				t.Errorf("%s: status %d, want that of notFound", path, got)
			}
		}
	}
}
