package httpapi

import (
	"context"

	"github.com/clinch-rpg/clinch/internal/httpapi/oapi"
	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/importer/dnd5e"
	"github.com/clinch-rpg/clinch/internal/importer/perils"
	"github.com/clinch-rpg/clinch/internal/importer/vampire"
)

// importable are the games whose characters can be read from a file.
var importable = []importer.Game{dnd5e.Game, vampire.Game}

func (s *server) ImportCharacter(ctx context.Context, _ oapi.ImportCharacterRequestObject) (oapi.ImportCharacterResponseObject, error) {
	character, err := importer.ReadCharacter(callOf(ctx).body, s.contract, importable...)
	return oapi.ImportCharacter200JSONResponse(character), err
}

func (s *server) ImportCombatTable(ctx context.Context, _ oapi.ImportCombatTableRequestObject) (oapi.ImportCombatTableResponseObject, error) {
	table, err := perils.ReadCombatTable(callOf(ctx).body)
	return oapi.ImportCombatTable200JSONResponse(table), err
}
