package httpapi

import (
	"context"
	"slices"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/httpapi/oapi"
	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/importer/dnd5e"
	"github.com/clinch-rpg/clinch/internal/importer/perils"
	"github.com/clinch-rpg/clinch/internal/importer/pf1e"
	"github.com/clinch-rpg/clinch/internal/importer/vampire"
)

// importable are the games whose characters can be read from a file.
var importable = []importer.Game{dnd5e.Game, pf1e.Game, vampire.Game}

func (s *server) ImportCharacter(ctx context.Context, request oapi.ImportCharacterRequestObject) (oapi.ImportCharacterResponseObject, error) {
	games := importable
	if id := request.Params.Ruleset; id != nil {
		games = slices.DeleteFunc(slices.Clone(games), func(game importer.Game) bool { return game.Ruleset != string(*id) })
		if len(games) == 0 {
			return nil, fault.At("", "no character file of the ruleset %s can be read; enter the sheet itself", *id)
		}
	}
	character, err := importer.ReadCharacter(callOf(ctx).body, s.Contract, games...)
	return oapi.ImportCharacter200JSONResponse(character), err
}

func (s *server) ImportCombatTable(ctx context.Context, _ oapi.ImportCombatTableRequestObject) (oapi.ImportCombatTableResponseObject, error) {
	table, err := perils.ReadCombatTable(callOf(ctx).body)
	return oapi.ImportCombatTable200JSONResponse(table), err
}
