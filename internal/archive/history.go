package archive

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/clinch-rpg/clinch/internal/clock"
	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/upgrade"
)

// archivedHistory is an archive's history while it is being read. Nothing is
// replayed, so its checks are only that each record can be stored, and served
// to every seat as the contract promises.
type archivedHistory struct {
	file    archiveFile
	referee engine.Referee
	shown   *archivedEncounter
	// fight has the setup and the combatants that are shown.
	fight *engine.State
	keep  encounter.Keep

	// Events and rolls are most of it, so they are let go once they are kept.
	commands       []encounter.CommandRecord
	grapples       []engine.HoldRecord
	rolls          int
	lastCommitment string
	// bytes is the room that the records will take in an export.
	bytes int
}

func (h *archivedHistory) read() error {
	commands, err := readList(h, "commands", "ArchivedCommand", maxPartBytes, h.checkCommand, func(part []encounter.CommandRecord) error {
		h.commands = append(h.commands, part...)
		return h.keep(encounter.History{Commands: part}, h.bytes)
	})
	if err != nil {
		return err
	} else if commands != h.shown.Version {
		return fault.At("/commands", "there are %d commands, but the encounter is at version %d; keep the history whole", commands, h.shown.Version)
	}
	events, err := readList(h, "events", "ArchivedEvent", maxEntryBytes, h.checkEvent, func(part []encounter.Event) error {
		return h.keep(encounter.History{Events: part}, h.bytes)
	})
	if err != nil {
		return err
	} else if events != h.shown.LastSeq {
		return fault.At("/events", "there are %d events, but the encounter's last_seq is %d; keep the history whole", events, h.shown.LastSeq)
	}
	h.rolls, err = readList(h, "rolls", "ArchivedRoll", maxEntryBytes, h.checkRoll, func(part []encounter.Roll) error {
		for i := range part {
			h.lastCommitment = cmp.Or(part[i].Commitment, h.lastCommitment)
		}
		return h.keep(encounter.History{Rolls: part}, h.bytes)
	})
	if err != nil {
		return err
	}
	_, err = readList(h, "grapples", "ArchivedGrapple", maxEntryBytes, h.checkGrapple, func(part []engine.HoldRecord) error {
		h.grapples = append(h.grapples, part...)
		return nil
	})
	return err
}

const recordsPerPart = 500

// readList decodes a list item by item, and hands it to take in parts. check gets
// each item with its number, and with the one before it, which for the first is zero.
func readList[T any](
	h *archivedHistory, list, schema string, maxBytes int, check func(number int, item, previous *T) error, take func(part []T) error,
) (count int, err error) {
	var part []T
	previous := new(T)
	fitsSchema := func(doc []byte) error { return h.referee.Schemas.CheckStrictly(schema, doc) }
	err = h.file.eachItem(list, func(number int, doc []byte) error {
		if len(part) == recordsPerPart {
			if err := take(part); err != nil {
				return err
			}
			part = make([]T, 0, recordsPerPart)
		}
		part = append(part, *new(T))
		item := &part[len(part)-1]
		if err := decode(doc, maxBytes, fitsSchema, item); err != nil {
			return err
		}
		if err := check(number, item, previous); err != nil {
			return err
		}
		exported, err := jsondoc.Encode(item)
		if h.bytes += len(exported) + len(","); h.bytes > maxImportedHistoryBytes {
			return fault.At("", "the history passes %d MiB here, which is more than an encounter holds", encounter.MaxHistoryBytes>>20)
		}
		count, previous = number, item
		return err
	})
	if err != nil || count == 0 {
		return count, err
	}
	return count, take(part)
}

func (h *archivedHistory) checkCommand(number int, c, _ *encounter.CommandRecord) error {
	if h.referee.Move(c.Type) == nil && !slices.Contains([]string{encounter.CreateCommand, encounter.ImportCommand, encounter.TimeoutCommand, encounter.ReseedCommand, engine.AnswerCommand, engine.UndoCommand}, c.Type) {
		return fault.At("/type", "the %s ruleset has no such command", h.referee.ID)
	}
	c.Body = jsondoc.MustEncode(c.Body) // without its indenting
	return cmp.Or(
		numbered("version", c.Version, number),
		within("command_id", c.CommandID, 1, number),
		short("sent_by/name", c.SentBy.Name),
		checkTime(&c.Stamp),
	)
}

func (h *archivedHistory) checkEvent(number int, e, previous *encounter.Event) error {
	e.Data = jsondoc.MustEncode(e.Data) // without its indenting
	err := cmp.Or(
		numbered("seq", e.Seq, number),
		h.checkStamp(&e.Stamp, previous.Version),
		within("round", e.Round, 1, e.Version),
		checkRuleID(e.Rule),
		short("sent_by/name", e.SentBy.Name),
	)
	if err != nil {
		return err
	}
	return checkRedactions(h, e.Secrecy, "Event", func(content engine.EventContent) any {
		redacted := *e
		redacted.Event, _ = engine.Event{Type: e.Type, Rule: e.Rule, EventContent: content}.For(nil)
		return redacted
	})
}

func (h *archivedHistory) checkRoll(number int, r, previous *encounter.Roll) error {
	if r.Dice == nil || r.Terms == nil {
		return fault.At("", "a roll in an archive has its dice and terms; keep them as they were exported")
	}
	if r.CombatantName == "" {
		r.CombatantName = upgrade.RollerName(h.fight, r.Combatant)
	}
	err := cmp.Or(
		numbered("id", r.ID, number),
		h.checkStamp(&r.Stamp, previous.Version),
		within("round", r.Round, 1, r.Version),
		checkRuleID(r.Rule),
		short("name", r.Name), short("combatant_name", r.CombatantName), short("label", r.Label),
		within("expression", len(r.Expression), 0, maxExpressionBytes),
		storable("line", r.Line), storable("total", r.Total), storable("counter", r.Counter),
		checkDice(r),
	)
	if err != nil {
		return err
	}
	return checkRedactions(h, r.Secrecy, "Roll", func(content engine.RollContent) any {
		redacted := *r
		redacted.RollContent, redacted.Secrecy = content, nil
		return redacted
	})
}

func checkDice(r *encounter.Roll) error {
	if byServer := r.Source == engine.ServerDice; byServer != (r.Counter != nil) || byServer != (r.Commitment != "") {
		return fault.At("/source", "the server's rolls have a counter and a commitment, and no others do")
	}
	if len(r.Dice) > dice.MaxCount {
		return fault.At("/dice", "a roll has at most %d dice", dice.MaxCount)
	}
	for i, die := range r.Dice {
		if err := cmp.Or(within("sides", die.Sides, 1, dice.MaxSides), within("face", die.Face, 1, die.Sides)); err != nil {
			return fault.Under("/dice/"+strconv.Itoa(i), err)
		}
	}
	return short("commitment", r.Commitment)
}

// maxExpressionBytes is above the longest sum of damage.
const maxExpressionBytes = 1000

// maxRedactions is above what the engine writes.
const maxRedactions = 10

// checkRedactions checks each form in which a seat may get a record.
func checkRedactions[T any](h *archivedHistory, secrecy *engine.Secrecy[T], schema string, record func(T) any) error {
	if secrecy == nil {
		return nil
	}
	if len(secrecy.Secret) == 0 || len(secrecy.Secret) > engine.MaxCombatants || len(secrecy.Redactions) > maxRedactions {
		return fault.At("/secrecy", "this is not what the server wrote; keep it as it was exported")
	}
	for i, form := range secrecy.Redactions {
		if form.Content == nil {
			continue
		}
		doc, err := jsondoc.Encode(record(*form.Content))
		if err = cmp.Or(err, h.referee.Schemas.CheckStrictly(schema, doc)); err != nil {
			return fault.Under("/secrecy/veils/"+strconv.Itoa(i)+"/content", err)
		}
	}
	return nil
}

func (h *archivedHistory) checkGrapple(number int, g, _ *engine.HoldRecord) error {
	switch {
	case g.Holder == g.Held:
		return fault.At("/held", "nobody holds itself")
	case (g.EndedRound == nil) != (g.EndReason == nil):
		return fault.At("/end_reason", "a grapple has both ended_round and end_reason, or neither")
	}
	return cmp.Or(
		numbered("id", g.ID, number),
		within("started_round", g.StartedRound, 0, h.shown.Version),
		storable("ended_round", g.EndedRound),
	)
}

// keepGrapples keeps the history's, with the encounter's active ones in their places.
func (h *archivedHistory) keepGrapples(active []engine.HoldRecord) error {
	for i, g := range h.grapples {
		open, shown := g.EndReason == nil && !g.Undone, len(active) > 0 && active[0].ID == g.ID
		if open != shown || open && (active[0].Holder != g.Holder || active[0].Held != g.Held) {
			return fault.At("/grapples/"+strconv.Itoa(i), "the grapples that are active here must be those of the encounter")
		}
		if open {
			h.grapples[i], active = active[0], active[1:]
		}
	}
	for part := range slices.Chunk(h.grapples, recordsPerPart) {
		if err := h.keep(encounter.History{Grapples: part}, h.bytes); err != nil {
			return err
		}
	}
	return nil
}

// checkStamp ties an event or a roll to its command.
func (h *archivedHistory) checkStamp(stamp *encounter.Stamp, previousVersion int) error {
	if err := within("version", stamp.Version, max(1, previousVersion), h.shown.Version); err != nil {
		return err
	}
	if id := h.commands[stamp.Version-1].CommandID; stamp.CommandID != id {
		return fault.At("/command_id", "version %d belongs to command %d", stamp.Version, id)
	}
	return checkTime(stamp)
}

func checkTime(s *encounter.Stamp) error {
	s.CreatedAt = clock.Stored(s.CreatedAt)
	if year := s.CreatedAt.Year(); year < 1970 || year > 9999 {
		return fault.At("/created_at", "the year must be from 1970 to 9999")
	}
	return nil
}

// A rule's id goes into transcripts as it is. Any id will do, as a later
// release may have retired the rule.
var ruleID = regexp.MustCompile(`^[\w.-]{1,64}$`)

func checkRuleID(id string) error {
	if !ruleID.MatchString(id) {
		return fault.At("/rule", "this must be the id of a rule, such as %s", engine.RuleGameMaster)
	}
	return nil
}

func numbered(field string, value, place int) error {
	if value != place {
		return fault.At("/"+field, "%s must be %d here, as they run from 1 without a gap; keep the history whole and in order", field, place)
	}
	return nil
}

func within(field string, value, least, most int) error {
	if value < least || value > most {
		return fault.At("/"+field, "%s must be from %d to %d", field, least, most)
	}
	return nil
}

func storable(field string, value *int) error {
	if value == nil {
		return nil
	}
	return within(field, *value, math.MinInt32, math.MaxInt32)
}

func short(field, text string) error {
	const most = 100
	if utf8.RuneCountInString(text) > most {
		return fault.At("/"+field, "this must be at most %d characters", most)
	}
	return nil
}
