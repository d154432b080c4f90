package paging

import (
	"cmp"
	"fmt"
)

// MaxBytes ends a page of large items early. An ordinary page of MaxLimit is under it.
const MaxBytes = 2 << 20

// Stored is a list in the store, whose items each have a cursor: a number, or a [Place].
type Stored[T, Cursor any] struct {
	// Start is [Request.Number] or [Request.Place].
	Start  func(Request) (Cursor, error)
	Cursor func(T) Cursor
	Read   func(after Cursor, limit int) ([]T, error)
	// Show, if set, returns an item as its reader gets it, unless it gets none.
	Show func(T) (T, bool)
	// Size estimates an item's JSON. MaxBytes, if set, takes the place of the constant.
	Size     func(T) int
	MaxBytes int
}

// Page reads on until the page is full, of items or of bytes.
func (list Stored[T, Cursor]) Page(request Request) (Page[T], error) {
	after, err := list.Start(request)
	if err != nil {
		return Page[T]{}, err
	}
	page, size, room := Page[T]{Items: []T{}}, 0, cmp.Or(list.MaxBytes, MaxBytes)
	// Reads are short, as sizes are known only after. One item more tells whether the page is the last.
	for limit := min(request.size(), DefaultLimit) + 1; ; limit = DefaultLimit + 1 {
		stored, err := list.Read(after, limit)
		if err != nil {
			return Page[T]{}, err
		}
		for _, item := range stored {
			shown := true
			if after = list.Cursor(item); list.Show != nil {
				item, shown = list.Show(item)
			}
			if !shown {
				continue
			}
			if len(page.Items) == request.size() || size >= room {
				page.Next = new(fmt.Sprint(list.Cursor(page.Items[len(page.Items)-1])))
				return page, nil
			}
			page.Items, size = append(page.Items, item), size+list.Size(item)
		}
		if len(stored) < limit {
			return page, nil
		}
	}
}
