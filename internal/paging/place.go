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

// Place returns the place after which a page starts. The newest items come first.
func (p Request) Place() (Place, error) {
	if p.After == "" {
		return Place{CreatedAt: time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)}, nil
	}
	microsText, idText, _ := strings.Cut(p.After, "_")
	micros, microsErr := strconv.ParseUint(microsText, 10, 56)
	id, idErr := uuid.Parse(idText)
	if microsErr != nil || idErr != nil {
		return Place{}, errBadCursor
	}
	return Place{time.UnixMicro(int64(micros)), id}, nil
}
