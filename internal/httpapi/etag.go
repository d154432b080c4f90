package httpapi

import (
	"net/http"
	"regexp"
	"strconv"
	"strings"
)

func etag(version int) string { return `"` + strconv.Itoa(version) + `"` }

// ifVersion returns the condition of an If-Match header, or nil without one.
func ifVersion(tags *string) func(version int) bool {
	if tags == nil {
		return nil
	}
	return func(version int) bool { return matchesVersion(*tags, version) }
}

// matchesVersion reads an If-Match or If-None-Match list. A proxy that compresses
// makes W/"7" or "7-gzip" of "7", and a shell makes 7, so it takes those too.
func matchesVersion(tags string, version int) bool {
	for tag := range strings.SplitSeq(tags, ",") {
		tag = strings.TrimSpace(tag)
		if parts := versionTag.FindStringSubmatch(tag); tag == "*" || parts != nil && parts[1] == strconv.Itoa(version) {
			return true
		}
	}
	return false
}

var versionTag = regexp.MustCompile(`^(?:W/)?"?(\d+)(?:[-;:+_.]+[a-zA-Z]\w*)*"?$`)

// joinListLines makes one line of a list that came in several, as RFC 9110 allows.
func joinListLines(header http.Header) {
	for _, name := range []string{"If-Match", "If-None-Match", "Prefer"} {
		if lines := header[name]; len(lines) > 1 {
			header.Set(name, strings.Join(lines, ", "))
		}
	}
}
