package contract

import (
	"maps"
	"slices"

	"github.com/tidwall/gjson"
)

// CheckRequest is [Contract.Check] for what a client has sent. It also refuses a
// plain attempt to set what the server works out. With a game, it admits and
// suggests only that game's commands and fields.
func (c *Contract) CheckRequest(schema string, doc []byte, game Game) error {
	w := walker{request: true}
	if game != nil {
		w.narrowed = c.narrowedTo(game)
	}
	return c.check(schema, doc, w)
}

// readOnly lets through what was fetched, which has several of the server's
// fields and, as a patch, others too.
func (w *walker) readOnly(s *schema, v gjson.Result) {
	var sent []string
	settable := false
	v.ForEach(func(key, member gjson.Result) bool {
		if field := s.fields[key.Str]; field == nil || !field.ignored {
			settable = true
		} else if member.Type != gjson.Null || s.isPatch {
			sent = append(sent, key.Str)
		}
		return true
	})
	if len(sent) == 1 || len(sent) > 1 && s.isPatch && !settable {
		w.fail("the server works out "+sent[0]+", so sending it would change nothing; leave it out, or change what it follows from", sent[0])
	}
}

// Game is the part of the contract's commands that one ruleset has.
type Game interface {
	HasCommand(commandType string) bool
	HasField(commandType, field string) bool
	HasValue(field, value string) bool
	HasEntryForm(form string) bool
}

// narrowedTo returns the game's own in place of each schema that games share.
func (c *Contract) narrowedTo(game Game) map[*schema]*schema {
	anyCommand, anyEntry := c.schemas["Command"], c.schemas["DiceEntry"]
	command := *anyCommand
	command.tagged = map[string]*schema{}
	for commandType, branch := range anyCommand.tagged {
		if !game.HasCommand(commandType) {
			continue
		}
		own := branch.keeping(func(field string) bool { return game.HasField(commandType, field) })
		for name, field := range own.fields {
			if field.allowed != nil {
				own.fields[name] = new(*field)
				own.fields[name].allowed = slices.DeleteFunc(slices.Clone(field.allowed), func(value string) bool { return !game.HasValue(name, value) })
			}
		}
		command.tagged[commandType] = own
	}
	return map[*schema]*schema{anyCommand: &command, anyEntry: anyEntry.keeping(game.HasEntryForm)}
}

func (s *schema) keeping(has func(field string) bool) *schema {
	kept := *s
	kept.fields = maps.Clone(s.fields)
	maps.DeleteFunc(kept.fields, func(name string, _ *schema) bool { return !has(name) })
	return &kept
}
