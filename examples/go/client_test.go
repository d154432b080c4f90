package main

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"strings"
	"testing"
)

func TestAPatchSendsOnlyWhatWasSet(t *testing.T) {
	var sheet SheetPatch
	if err := sheet.FromPerilsSheetPatch(PerilsSheetPatch{RealDamage: new(0)}); err != nil {
		t.Fatal(err)
	}
	got, err := json.Marshal(CombatantPatch{Initiative: new(9.0), Sheet: &sheet})
	if want := `{"initiative":9,"sheet":{"real_damage":0}}`; err != nil || string(got) != want {
		t.Errorf("got %s (%v), want %s", got, err, want)
	}
}

func TestNoPatchSendsAFieldThatIsUnset(t *testing.T) {
	client, err := parser.ParseFile(token.NewFileSet(), "client.gen.go", nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	fields := 0
	for node := range ast.Preorder(client) {
		patch, ok := node.(*ast.TypeSpec)
		if !ok || !strings.HasSuffix(patch.Name.Name, "Patch") {
			continue
		}
		for node := range ast.Preorder(patch) {
			if field, ok := node.(*ast.Field); ok && field.Tag != nil {
				fields++
				if tag := field.Tag.Value; !strings.Contains(tag, "omitempty") && !strings.Contains(tag, `"-"`) {
					t.Errorf("%s always sends %s", patch.Name, tag)
				}
			}
		}
	}
	if fields == 0 {
		t.Error("found no patch")
	}
}
