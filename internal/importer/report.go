package importer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// What is said back to the user stays short, however long the file is.
const (
	maxMistakes = 20
	maxListed   = 20
)

// Report gathers what a reader has to say, so that one answer can name
// several mistakes.
type Report struct {
	notes    []string
	mistakes []fault.Field
}

// Notes is never nil.
func (r *Report) Notes() []string { return append([]string{}, r.notes...) }

// Notef says what was assumed or left out.
func (r *Report) Notef(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

// NoteList makes one note of all the items, if there are any.
func (r *Report) NoteList(heading string, items []string) {
	switch {
	case len(items) > maxListed:
		r.Notef("%s: %s and %d more.", heading, strings.Join(items[:maxListed], ", "), len(items)-maxListed)
	case len(items) > 0:
		r.Notef("%s: %s.", heading, strings.Join(items, ", "))
	}
}

// Refusef records a mistake at a JSON pointer, which is empty for the whole file.
func (r *Report) Refusef(pointer, format string, args ...any) {
	mistake := fault.Field{Pointer: pointer, Detail: fmt.Sprintf(format, args...)}
	if len(r.mistakes) < maxMistakes && !slices.Contains(r.mistakes, mistake) {
		r.mistakes = append(r.mistakes, mistake)
	}
}

// RefuseUnfit records why a sheet could not be completed, unless err is nil.
func (r *Report) RefuseUnfit(err error) {
	if err != nil {
		r.Refusef("", unfit, err)
	}
}

const unfit = "there is a figure that no sheet can hold; correct it, and import again: %v"

// Err is a *fault.Invalid with the mistakes, or nil if there are none.
func (r *Report) Err() error {
	if len(r.mistakes) == 0 {
		return nil
	}
	return &fault.Invalid{Fields: r.mistakes}
}
