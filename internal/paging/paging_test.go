package paging_test

import (
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"
	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/paging"
)

// walk follows next to the end, and checks that only the last page is empty.
func walk[T any](t *rapid.T, limit int, read func(paging.Request) (paging.Page[T], error)) (pages [][]T) {
	for request := (paging.Request{Limit: limit}); ; {
		page, err := read(request)
		if err != nil || page.Items == nil || len(page.Items) > limit || len(page.Items) == 0 && len(pages) > 0 {
			t.Fatalf("after %q: %v, %v", request.After, page, err)
		}
		if pages = append(pages, page.Items); page.Next == nil {
			return pages
		}
		request.After = *page.Next
	}
}

func upTo(count int) (numbers []int) {
	for n := range count {
		numbers = append(numbers, n+1)
	}
	return numbers
}

func TestPagesByPositionHoldEachItemOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		all := upTo(rapid.IntRange(0, 30).Draw(t, "count"))
		pages := walk(t, rapid.IntRange(1, 10).Draw(t, "limit"), func(r paging.Request) (paging.Page[int], error) {
			return paging.ByPosition(slices.Values(all), r)
		})
		if !slices.Equal(slices.Concat(pages...), all) {
			t.Fatal(pages)
		}
	})
}

func TestStoredPagesHoldWhatIsShownAndStopWhenFull(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		all, every := upTo(rapid.IntRange(0, 1500).Draw(t, "count")), rapid.IntRange(1, 300).Draw(t, "every")
		size, limit := rapid.IntRange(1, 40_000).Draw(t, "size"), rapid.IntRange(1, paging.MaxLimit).Draw(t, "limit")
		pages := walk(t, limit, paging.Stored[int, int]{
			Start: paging.Request.Number,
			Read: func(after, limit int) ([]int, error) {
				if limit > paging.DefaultLimit+1 {
					t.Fatalf("%d items are read at once, and each might be large", limit)
				}
				return all[after:min(len(all), after+limit)], nil
			},
			Cursor: func(n int) int { return n },
			Show:   func(n int) (int, bool) { return n, n%every == 0 },
			Size:   func(int) int { return size },
		}.Page)
		shown := slices.DeleteFunc(slices.Clone(all), func(n int) bool { return n%every != 0 })
		want := slices.Collect(slices.Chunk(shown, min(limit, (paging.MaxBytes+size-1)/size)))
		if len(shown) > 0 && !slices.EqualFunc(pages, want, slices.Equal) {
			t.Fatalf("got %v, want %v", pages, want)
		}
	})
}

func TestACursorIsOneThatAPageGave(t *testing.T) {
	place := paging.Place{CreatedAt: time.UnixMicro(1_800_000_000_000_001), ID: uuid.New()}
	if got, err := (paging.Request{After: place.String()}).Place(); err != nil || got != place {
		t.Errorf("%v came back as %v, %v", place, got, err)
	}
	for _, cursor := range []string{"-1", "1.5", "99999999999", "7_", "_" + place.ID.String()} {
		_, numberErr := paging.Request{After: cursor}.Number()
		_, placeErr := paging.Request{After: cursor}.Place()
		if numberErr == nil || placeErr == nil {
			t.Errorf("%q gave %v and %v", cursor, numberErr, placeErr)
		}
	}
}
