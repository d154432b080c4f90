package paging

import "strconv"

// MaxBytes ends a page of large items early. An ordinary page of MaxLimit is under it.
const MaxBytes = 2 << 20

// maxRead bounds how many items are read at once, as their size is known only after.
const maxRead = 500

// Numbered is a stored list whose items have rising numbers.
type Numbered[T any] struct {
	Read   func(Span) ([]T, error)
	Number func(T) int
	// Show returns an item as its reader gets it, unless it gets none.
	Show func(T) (T, bool)
	// Size estimates an item's JSON, in bytes.
	Size func(T) int
}

// Page reads on until the page is full, of items or of bytes.
func (list Numbered[T]) Page(request Request) (Page[T], error) {
	span, err := request.Span()
	if err != nil {
		return Page[T]{}, err
	}
	page, size := Page[T]{Items: []T{}}, 0
	for span.Limit = min(span.Limit, DefaultLimit+1); ; {
		stored, err := list.Read(span)
		if err != nil {
			return Page[T]{}, err
		}
		for _, item := range stored {
			span.After = list.Number(item)
			item, shown := list.Show(item)
			if !shown {
				continue
			}
			if len(page.Items) == request.size() || size >= MaxBytes {
				page.Next = new(strconv.Itoa(list.Number(page.Items[len(page.Items)-1])))
				return page, nil
			}
			page.Items, size = append(page.Items, item), size+list.Size(item)
		}
		if len(stored) < span.Limit {
			return page, nil
		}
		fitting := (MaxBytes - size) * len(page.Items) / max(1, size)
		span.Limit = max(DefaultLimit, min(fitting, request.size()-len(page.Items), maxRead)) + 1
	}
}
