package paging

import (
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"
)

// Place is a position in a list that is ordered by creation.
type Place struct {
	CreatedAt time.Time
	ID        uuid.UUID
}

func (p Place) String() string {
	return strconv.FormatInt(p.CreatedAt.UnixMicro(), 10) + "_" + p.ID.String()
}

// Place returns where the page starts, or nil for the first.
func (p Request) Place() (*Place, error) {
	if p.After == "" {
		return nil, nil
	}
	microsText, idText, _ := strings.Cut(p.After, "_")
	micros, microsErr := strconv.ParseUint(microsText, 10, 56)
	id, idErr := uuid.Parse(idText)
	if microsErr != nil || idErr != nil {
		return nil, errBadCursor
	}
	return &Place{time.UnixMicro(int64(micros)), id}, nil
}

// Placed is a stored list that is ordered by creation.
type Placed[T any] struct {
	Read  func(after *Place, limit int) ([]T, error)
	Place func(T) Place
	// Size estimates an item's JSON, and MaxBytes ends a page of large ones early.
	Size     func(T) int
	MaxBytes int
}

// Page reads on until the page is full, of items or of bytes.
func (list Placed[T]) Page(request Request) (Page[T], error) {
	after, err := request.Place()
	if err != nil {
		return Page[T]{}, err
	}
	page, size := Page[T]{Items: []T{}}, 0
	for {
		count := min(request.size()-len(page.Items), DefaultLimit) + 1
		stored, err := list.Read(after, count)
		if err != nil {
			return Page[T]{}, err
		}
		for _, item := range stored {
			if len(page.Items) == request.size() || size >= list.MaxBytes {
				page.Next = new(after.String())
				return page, nil
			}
			page.Items, size, after = append(page.Items, item), size+list.Size(item), new(list.Place(item))
		}
		if len(stored) < count {
			return page, nil
		}
	}
}
