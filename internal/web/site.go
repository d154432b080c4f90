package web

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"time"
)

// contentTypes is fixed because the system's own list may be wrong, and a browser will
// not run a module that is served as anything but JavaScript.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// site is a page and its files, under one content security policy.
type site struct {
	routes   map[string]http.Handler
	policy   string
	notFound http.Handler
}

func (s site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	route, ok := s.routes[r.URL.Path]
	if !ok {
		s.notFound.ServeHTTP(w, r)
		return
	}
	header := w.Header()
	header.Set("Content-Security-Policy", s.policy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cache-Control", "no-cache") // An upgrade shows at the next load.
	route.ServeHTTP(w, r)
}

// pageRoutes is fileRoutes, with dir's own path for its index.html.
func pageRoutes(dir string) map[string]http.Handler {
	routes := fileRoutes(dir)
	index := routes["/"+dir+"/index.html"]
	routes["/"+dir], routes["/"+dir+"/"] = index, index
	return routes
}

// fileRoutes maps a path to each file in dir.
func fileRoutes(dir string) map[string]http.Handler {
	routes := map[string]http.Handler{}
	err := fs.WalkDir(pages, dir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := pages.ReadFile(name)
		routes["/"+name] = newFile(name, content)
		return err
	})
	if err != nil {
		panic(fmt.Sprintf("read the embedded %s files: %v", dir, err))
	}
	return routes
}

type file struct {
	content     []byte
	contentType string
	etag        string
}

func newFile(name string, content []byte) file {
	sum := sha256.Sum256(content)
	return file{content: content, contentType: contentTypes[path.Ext(name)], etag: fmt.Sprintf(`"%x"`, sum[:12])}
}

func (f file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", f.contentType)
	w.Header().Set("ETag", f.etag)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(f.content))
}
