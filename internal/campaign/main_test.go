package campaign_test

import (
	"os"
	"testing"

	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }
