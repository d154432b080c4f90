// Package paging cuts lists into pages, and reads the cursors between them.
package paging

import (
	"iter"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// Page sizes.
const (
	DefaultLimit = 100
	MaxLimit     = 1000
)

// Request asks for one page of a list.
type Request struct {
	// After is the Next of the page before, or empty.
	After string
	// Limit is DefaultLimit when zero.
	Limit int
}

// Page is part of a list.
type Page[T any] struct {
	Items []T     `json:"items"`
	Next  *string `json:"next"`
}

// Span picks at most Limit items whose number is above After.
type Span struct {
	After, Limit int
}

// size is the most items that the page may have.
func (p Request) size() int {
	if p.Limit == 0 {
		return DefaultLimit
	}
	return p.Limit
}

var errBadCursor = fault.InParameter("after", "pass the next of an earlier page of this list, or leave after out")

// Span asks for one item more than the page holds, to learn whether it is the last.
func (p Request) Span() (Span, error) {
	span := Span{Limit: p.size() + 1}
	if p.After == "" {
		return span, nil
	}
	after, err := strconv.ParseUint(p.After, 10, 31)
	if err != nil {
		return span, errBadCursor
	}
	span.After = int(after)
	return span, nil
}

// Convert returns the same page, with each item in another form.
func Convert[From, To any](page Page[From], convert func(From) (To, error)) (_ Page[To], err error) {
	items := make([]To, len(page.Items))
	for i, item := range page.Items {
		if items[i], err = convert(item); err != nil {
			return Page[To]{}, err
		}
	}
	return Page[To]{Items: items, Next: page.Next}, nil
}

// ByPosition pages a list that has no numbers of its own.
func ByPosition[T any](all iter.Seq[T], request Request) (Page[T], error) {
	span, err := request.Span()
	if err != nil {
		return Page[T]{}, err
	}
	items := []T{}
	position := 0
	for item := range all {
		if position++; position > span.After {
			items = append(items, item)
		}
		if len(items) == span.Limit {
			return Page[T]{Items: items[:request.size()], Next: new(strconv.Itoa(span.After + request.size()))}, nil
		}
	}
	return Page[T]{Items: items}, nil
}
