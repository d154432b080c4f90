// Package paging cuts lists into pages, and reads the cursors between them.
package paging

import (
	"cmp"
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
func (p Request) size() int { return cmp.Or(p.Limit, DefaultLimit) }

var errBadCursor = fault.InParameter("after", "pass the next of an earlier page of this list, or leave after out")

// Number returns the number after which a page starts.
func (p Request) Number() (int, error) {
	after, err := strconv.ParseUint(cmp.Or(p.After, "0"), 10, 31)
	if err != nil {
		return 0, errBadCursor
	}
	return int(after), nil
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
	after, err := request.Number()
	if err != nil {
		return Page[T]{}, err
	}
	page, position := Page[T]{Items: []T{}}, 0
	for item := range all {
		if len(page.Items) == request.size() {
			page.Next = new(strconv.Itoa(position))
			break
		}
		if position++; position > after {
			page.Items = append(page.Items, item)
		}
	}
	return page, nil
}
